//! Running a compiler or a tool, which may have to be stopped.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use course::files::Scratch;

use crate::Engine;

const MOST_BYTES: u64 = 16 << 20;
const POLL: Duration = Duration::from_millis(1);

pub struct Finished {
    /// `None` if it ran out of time.
    pub succeeded: Option<bool>,
    /// Its stdout and stderr together.
    pub output: String,
}

/// Runs a command until it ends, its time is up, or the engine is cancelled.
///
/// `watch` is shown all that it has printed, now and then.
pub fn run(
    engine: &Engine,
    command: &mut Command,
    seconds: f64,
    mut watch: impl FnMut(&str),
) -> Result<Finished> {
    let scratch = Scratch::new(&engine.scratch())?;
    let log = scratch.path().join("log");
    let sink = std::fs::File::create(&log)?;
    command
        .stdin(Stdio::null())
        .stdout(sink.try_clone()?)
        .stderr(sink);
    die_with_us(command);
    let child = command.spawn();
    let mut child =
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let printed = || {
        let mut bytes = Vec::new();
        std::fs::File::open(&log)?
            .take(MOST_BYTES)
            .read_to_end(&mut bytes)?;
        anyhow::Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    let start = Instant::now();
    let succeeded = loop {
        if let Some(status) = child.try_wait()? {
            break Some(status.success());
        }
        if engine.is_cancelled() || start.elapsed().as_secs_f64() > seconds {
            child.kill().and_then(|()| child.wait())?;
            break None;
        }
        if start.elapsed() < Duration::from_secs(1) {
            std::thread::sleep(POLL);
        } else {
            watch(&printed()?);
            std::thread::sleep(POLL * 20);
        }
    };
    if succeeded.is_none() {
        engine.carry_on()?;
    }
    Ok(Finished {
        succeeded,
        output: printed()?,
    })
}

/// Otherwise a compiler that never ends would outlive a runner that is killed.
#[cfg(target_os = "linux")]
fn die_with_us(command: &mut Command) {
    // SAFETY: between fork and exec this makes one system call.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
}

#[cfg(not(target_os = "linux"))]
fn die_with_us(_: &mut Command) {}
