//! `watch` in a terminal of 80 × 24, and the time from a save to what it shows.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use portable_pty::{Child, CommandBuilder, PtySize};

use crate::timing::INHERITED;

/// The last thing on every finished screen.
const KEYS: &str = ":quit";

pub struct Watch {
    child: Box<dyn Child + Send + Sync>,
    output: Box<dyn Read + Send>,
    keys: Box<dyn Write + Send>,
}

impl Watch {
    /// Starts it on a module that passes, and waits for its first report.
    pub fn start(course: &Path, module: &str) -> Result<Watch> {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new("cargo");
        command.args(["xtask", "watch", module]);
        command.cwd(course);
        INHERITED.iter().for_each(|name| command.env_remove(name));
        let mut watch = Watch {
            child: pair.slave.spawn_command(command)?,
            output: pair.master.try_clone_reader()?,
            keys: pair.master.take_writer()?,
        };
        drop(pair.slave);
        watch.time(|| Ok(()), "is done")?;
        Ok(watch)
    }

    /// The seconds from a save until these words are on screen. Returns once the report is whole.
    pub fn time(&mut self, save: impl FnOnce() -> Result<()>, words: &str) -> Result<f64> {
        // A save falls anywhere between two looks at the sources.
        let odd = std::time::UNIX_EPOCH.elapsed()?.subsec_micros() % 50_000;
        std::thread::sleep(Duration::from_micros(u64::from(50_000 + odd)));
        save()?;
        let (start, mut seen, mut seconds) = (Instant::now(), Vec::new(), None);
        loop {
            let mut bytes = [0; 4096];
            let count = self.output.read(&mut bytes).unwrap_or(0);
            seen.extend(&bytes[..count]);
            let text = String::from_utf8_lossy(&seen);
            seconds = seconds.or(text.contains(words).then(|| start.elapsed().as_secs_f64()));
            match seconds {
                Some(seconds) if text.contains(KEYS) => return Ok(seconds),
                _ => ensure!(
                    count > 0 && !text.contains(KEYS),
                    "watch did not show {words:?}:\n{text}"
                ),
            }
        }
    }

    pub fn quit(mut self) -> Result<()> {
        self.keys.write_all(b"q\n")?;
        self.child.wait()?;
        Ok(())
    }
}
