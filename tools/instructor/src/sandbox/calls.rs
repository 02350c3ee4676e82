//! The system calls that a confined program is refused: those that get past a wall round its files.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// The network, other processes' memory, and the kernel's own stores.
const FOR_ALL: [c_long; 16] = [
    SYS_socket,
    SYS_io_uring_setup,
    SYS_ptrace,
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_pidfd_getfd,
    SYS_unshare,
    SYS_setns,
    SYS_bpf,
    SYS_keyctl,
    SYS_add_key,
    SYS_request_key,
    SYS_shmget,
    SYS_semget,
    SYS_msgget,
    SYS_mq_open,
];
/// New processes, what is done to other ones, and the changes to a file that Landlock lets through.
const FOR_PROBES: [c_long; 21] = [
    SYS_clone3,
    SYS_socketpair,
    SYS_tkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
    SYS_pidfd_open,
    SYS_setpriority,
    SYS_ioprio_set,
    SYS_truncate,
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    FCHMODAT2,
    SETXATTRAT,
    REMOVEXATTRAT,
];
/// These are numbered alike on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
/// Older forms of some, which newer processors lack.
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    SYS_fork,
    SYS_vfork,
    SYS_chmod,
    SYS_chown,
    SYS_lchown,
    SYS_utime,
    SYS_utimes,
    SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];
/// On x86-64, each call may have a second number, with this bit set.
const X32: c_long = 0x4000_0000;

/// Refuses them from now on, to this process and to whatever it becomes. A probe may start threads, but no process.
pub fn refuse(is_probe: bool) -> Result<()> {
    let mut rules = BTreeMap::from_iter(FOR_ALL.map(|call| (call, Vec::new())));
    if is_probe {
        let first = |test, value: i32| {
            SeccompCondition::new(0, SeccompCmpArgLen::Dword, test, u64::from(value as u32))
        };
        let unless = |values: &[i32]| {
            let tests = values.iter().map(|&value| first(SeccompCmpOp::Ne, value));
            SeccompRule::new(tests.collect::<Result<_, _>>()?)
        };
        let own = std::process::id() as i32;
        rules.extend(
            FOR_PROBES
                .iter()
                .chain(OLDER)
                .map(|&call| (call, Vec::new())),
        );
        rules.insert(
            SYS_clone,
            vec![SeccompRule::new(vec![first(
                SeccompCmpOp::MaskedEq(CLONE_THREAD as u64),
                0,
            )?])?],
        );
        for call in [SYS_kill, SYS_tgkill] {
            rules.insert(call, vec![unless(&[own, -own])?]);
        }
        rules.insert(SYS_prlimit64, vec![unless(&[own, 0])?]);
    }
    if cfg!(target_arch = "x86_64") {
        let twins = Vec::from_iter(rules.keys().copied().chain(512..548));
        rules.extend(twins.into_iter().map(|call| (call | X32, Vec::new())));
    }
    // "No such call" makes the C library start its threads with `clone`, whose flags a filter can see.
    let refusal = SeccompAction::Errno(ENOSYS as u32);
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        refusal,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
