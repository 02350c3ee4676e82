//! Writing a recording as the game goes, so that the file is whole however the game ends.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use edge::recording::MAX_ACTIONS;

/// Always the end of the file. Each addition is written over it, and ends with it again.
const END: &str = "\n]}\n";

pub struct Recorder {
    file: File,
    path: PathBuf,
    written: usize,
    /// Whether there were more actions than a recording may hold.
    overflowed: bool,
}

impl Recorder {
    /// Fails if the file exists.
    pub fn create(path: &Path, seed: u32) -> Result<Recorder> {
        let file = File::create_new(path).and_then(|mut file| {
            write!(file, "{{\"seed\": {seed}, \"actions\": [{END}").map(|()| file)
        });
        let file = file.with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Recorder {
            file,
            path: path.to_owned(),
            written: 0,
            overflowed: false,
        })
    }

    pub fn add(&mut self, actions: &[String]) -> Result<()> {
        let fitting = &actions[..actions.len().min(MAX_ACTIONS - self.written)];
        self.overflowed |= fitting.len() < actions.len();
        if fitting.is_empty() {
            return Ok(());
        }
        let text = format!(
            "{}\n{}{END}",
            if self.written == 0 { "" } else { "," },
            fitting.join(",\n")
        );
        self.written += fitting.len();
        let written = self
            .file
            .seek(SeekFrom::End(-(END.len() as i64)))
            .and_then(|_| self.file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// What to tell the player.
    pub fn finish(self) -> Result<String> {
        let path = self.path.display();
        self.file
            .sync_all()
            .with_context(|| format!("cannot write {path}"))?;
        let part = if self.overflowed { "the first " } else { "" };
        Ok(format!(
            "Recorded {part}{} actions. Watch them with:  cargo xtask replay {}",
            self.written,
            as_typed(&self.path)
        ))
    }
}

/// A path as one word of a command, which is not taken for a flag.
fn as_typed(path: &Path) -> String {
    let path = path.to_string_lossy();
    let here = if path.starts_with('-') { "./" } else { "" };
    shell_escape::escape(format!("{here}{path}").into()).into_owned()
}

#[cfg(all(test, unix))]
#[test]
fn the_suggested_command_names_the_file_as_one_word() {
    for (path, typed) in [
        ("game.json", "game.json"),
        ("my game.json", "'my game.json'"),
        ("-$x", "'./-$x'"),
    ] {
        assert_eq!(as_typed(Path::new(path)), typed);
    }
}
