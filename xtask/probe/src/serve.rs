//! The main loop of a probe.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::Path;
use std::sync::Mutex;

use serde_json::Value;

use crate::record::{self, Record};
use crate::stdin::Decoy;
use crate::{Suite, law, memory, overflow};

/// Room for a naive recursion over any input in the course.
const STACK_KIB: usize = 16 * 1024;
/// The longest panic message that is passed back.
const MOST_MESSAGE_CHARS: usize = 2000;
/// What `todo!()` panics with, before any colon and label.
const TODO: &str = "not yet implemented";

/// The first panic of the job in hand.
static PANIC: Mutex<Option<Record>> = Mutex::new(None);

/// If the harness started this process, does its jobs and exits. Otherwise returns.
pub fn serve_if_asked(suite: fn() -> Suite) {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let served = match args.as_slice() {
        [flag, folder] if flag == "--probe" => {
            law::on_stack(STACK_KIB, || serve(&suite(), folder.as_ref()))
        }
        [flag, ..] if flag == "--probe" => Err(io::Error::other(
            "the installed runner is older than this course. Run: cargo install --path xtask",
        )),
        _ => return,
    };
    if let Err(error) = served {
        eprintln!("the probe cannot do its jobs: {error}");
        std::process::exit(2);
    }
    std::process::exit(0);
}

fn serve(suite: &Suite, folder: &Path) -> io::Result<()> {
    record::open(folder)?;
    let stdin = Decoy::set(&folder.join("jobs"))?;
    crash_quietly();
    overflow::watch();
    memory::on_refusal(|| record::last_words("out-of-memory"));
    panic::set_hook(Box::new(note_panic));
    Record::new("ready").write()?;

    for line in BufReader::new(File::open(folder.join("jobs"))?).lines() {
        let job: Value = serde_json::from_str(&line?)?;
        record::begin(job["job"].as_u64().unwrap_or_default());
        memory::allow(job["memory"].as_u64().unwrap_or_default() as usize);
        let result = panic::catch_unwind(AssertUnwindSafe(|| suite.run(job)));
        memory::allow(usize::MAX);
        let first_panic = PANIC.lock().ok().and_then(|mut first| first.take());
        let record = result.unwrap_or_else(|payload| match payload.downcast() {
            Ok(record) => *record,
            Err(_) => first_panic.unwrap_or_else(|| Record::new("panicked")),
        });
        io::stdout().flush()?;
        stdin.exit_if_read();
        record.write()?;
    }
    Ok(())
}

/// Keeps the first panic of each job, in place of printing it.
fn note_panic(info: &PanicHookInfo) {
    let Ok(mut first) = PANIC.lock() else { return };
    if first.is_some() {
        return;
    }
    let message = info.payload_as_str().unwrap_or_default();
    let message: String = message.chars().take(MOST_MESSAGE_CHARS).collect();
    let (file, line) = info.location().map_or(("", 0), |at| (at.file(), at.line()));
    let record = match message.strip_prefix(TODO) {
        Some(label) => Record::saying("todo", label.trim_start_matches(": ")),
        None => Record::saying("panicked", &message),
    };
    let record = record.with("file", file.into()).with("line", line.into());
    // Unwinding may abort. If this cannot be written, neither can the job's result, and that is reported.
    let _ = record.clone().with("tentative", true.into()).write();
    *first = Some(record);
}

/// Crashes are routine here, so they leave no core file.
#[cfg(unix)]
fn crash_quietly() {
    let none = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: the pointer is to a live value.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &none) };
}

/// Windows Error Reporting would keep a crashed probe alive, with its time running.
#[cfg(windows)]
fn crash_quietly() {
    const SEM_NOGPFAULTERRORBOX: u32 = 2;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetErrorMode(mode: u32) -> u32;
    }
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
}
