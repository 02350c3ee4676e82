//! A probe's stdin. It closes when the harness dies, and the module's code must not wait on it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::{Arc, Barrier};
use std::time::Duration;

use crate::record;

/// How soon a read is noticed, if the job does not end first.
const LOOK: Duration = Duration::from_millis(50);

/// What the module's code has for stdin: a file, whose position shows any read.
#[derive(Clone)]
pub struct Decoy(Arc<File>);

impl Decoy {
    /// Makes this file stdin. The process ends if it is read, or if the real stdin closes.
    pub fn set(file: &Path) -> io::Result<Decoy> {
        let decoy = Decoy(Arc::new(File::open(file)?));
        let (mut real, watched) = (swap_stdin(&decoy.0)?, decoy.clone());
        start(move || {
            let _ = real.read_exact(&mut [0]);
            // SAFETY: no pointers. The harness made us a process group, with anything we started.
            #[cfg(unix)]
            unsafe {
                libc::killpg(libc::getpid(), libc::SIGKILL)
            };
            std::process::exit(1);
        });
        start(move || {
            loop {
                std::thread::sleep(LOOK);
                watched.exit_if_read();
            }
        });
        Ok(decoy)
    }

    pub fn exit_if_read(&self) {
        if (&*self.0).stream_position().is_ok_and(|at| at > 0) {
            record::last_words("read-input");
            std::process::exit(1);
        }
    }
}

/// Starts a thread and waits until it runs. Starting allocates, which must be over before a law counts.
fn start(work: impl FnOnce() + Send + 'static) {
    let started = Arc::new(Barrier::new(2));
    let its_turn = Arc::clone(&started);
    std::thread::spawn(move || {
        its_turn.wait();
        work();
    });
    started.wait();
}

#[cfg(unix)]
fn swap_stdin(decoy: &File) -> io::Result<File> {
    use std::os::fd::{AsFd, AsRawFd};
    let real = io::stdin().as_fd().try_clone_to_owned()?;
    // SAFETY: both descriptors are open.
    match unsafe { libc::dup2(decoy.as_raw_fd(), libc::STDIN_FILENO) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(real.into()),
    }
}

#[cfg(windows)]
fn swap_stdin(decoy: &File) -> io::Result<File> {
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
    const STD_INPUT_HANDLE: u32 = -10_i32 as u32;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
    }
    let real = io::stdin().as_handle().try_clone_to_owned()?;
    // SAFETY: the decoy stays open for as long as the process runs.
    match unsafe { SetStdHandle(STD_INPUT_HANDLE, decoy.as_raw_handle()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(real.into()),
    }
}
