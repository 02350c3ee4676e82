//! Saying what is taking time.

use std::io::{IsTerminal, Write};

/// Narrow enough for any window, in which a longer line would wrap and stay behind.
const WIDTH: usize = 39;

/// A line on a terminal's stderr, until it is dropped.
pub struct Progress(bool);

impl Progress {
    pub fn new(text: &str) -> Progress {
        let progress = Progress(std::io::stderr().is_terminal());
        progress.say(text);
        progress
    }

    pub fn say(&self, text: &str) {
        self.show(&format!("{text}…"));
    }

    fn show(&self, text: &str) {
        if self.0 {
            let _ = std::io::stderr().write_all(format!("\r{text:<WIDTH$.WIDTH$}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
