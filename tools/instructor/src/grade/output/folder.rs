//! Writing into a folder that the instructor also writes in. Nothing there is ever lost.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::files;

const EARLIER: &str = "earlier";

pub struct Folder<'a> {
    root: &'a Path,
    /// Where this run puts what it replaces.
    pub earlier: PathBuf,
    /// A fingerprint of each file as the last run wrote it, and as this one has.
    before: BTreeMap<String, String>,
    now: BTreeMap<String, String>,
    /// The files with the instructor's edits that had to be replaced.
    pub displaced: Vec<String>,
}

impl<'a> Folder<'a> {
    pub fn new(root: &'a Path, before: BTreeMap<String, String>) -> Folder<'a> {
        let earlier = files::next_numbered(&root.join(EARLIER));
        Folder {
            root,
            earlier,
            before,
            now: BTreeMap::new(),
            displaced: Vec::new(),
        }
    }

    /// Writes a file, unless it would say what it did last time. Returns what it then holds, edits and all.
    pub fn put(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Result<Vec<u8>> {
        let (bytes, last) = (bytes.into(), self.before.remove(name));
        let fingerprint = files::hash(&bytes);
        let is_unchanged = last.as_ref() == Some(&fingerprint);
        self.now.insert(name.to_owned(), fingerprint);
        match self.read(name)? {
            Some(old) if is_unchanged || old == bytes => return Ok(old),
            Some(old) => {
                self.displaced
                    .extend((last != Some(files::hash(&old))).then(|| name.to_owned()));
                files::write_durably(&self.earlier.join(name), old)?;
            }
            None => {}
        }
        files::write(&self.root.join(name), &bytes)?;
        Ok(bytes)
    }

    /// Moves away what the last run wrote and this one has not, unless it has been edited. Returns what is written now.
    pub fn finish(&mut self) -> Result<BTreeMap<String, String>> {
        for (name, fingerprint) in std::mem::take(&mut self.before) {
            let is_respelled = self.now.keys().any(|new| new.eq_ignore_ascii_case(&name));
            if let Some(old) = self
                .read(&name)?
                .filter(|old| files::hash(old) == fingerprint && !is_respelled)
            {
                let path = self.root.join(&name);
                files::write_durably(&self.earlier.join(&name), old)?;
                fs::remove_file(&path)
                    .with_context(|| format!("cannot move {}", path.display()))?;
                // A folder that still holds something stays.
                let _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
            }
        }
        Ok(std::mem::take(&mut self.now))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.root.join(name);
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read
                .map(Some)
                .with_context(|| format!("cannot read {}", path.display())),
        }
    }
}
