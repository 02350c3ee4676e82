//! Writing a folder or a zip archive, whole or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files::{self, Scratch};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::is_zip;

/// Files by path, with forward slashes.
pub type Contents = BTreeMap<String, Vec<u8>>;

/// An error, unless writing here would replace nothing.
pub fn check_free(path: &Path) -> Result<()> {
    let is_empty = fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        !path.exists() || (is_empty && !is_zip(path)),
        "{} is already there, and is never replaced. Choose a new name",
        path.display()
    );
    Ok(())
}

/// Writes an archive if the path ends in `.zip`, and otherwise a folder. `top` is the archive's one folder.
pub fn write(path: &Path, top: &str, contents: Contents) -> Result<()> {
    check_free(path)?;
    if is_zip(path) {
        let inside = contents
            .into_iter()
            .map(|(name, bytes)| (format!("{top}/{name}"), bytes));
        return write_zip(path, &inside.collect());
    }
    beside(path, |draft| {
        contents
            .iter()
            .try_for_each(|(name, bytes)| files::write(&draft.join(name), bytes))?;
        if path.exists() {
            fs::remove_dir(path)?;
        }
        Ok(())
    })
}

/// Writes an archive, replacing any that is there.
pub fn write_zip(path: &Path, contents: &Contents) -> Result<()> {
    files::write_durably(path, zipped(contents)?)
}

/// An archive's bytes, which are the same for the same contents. A script in it is executable.
pub fn zipped(contents: &Contents) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in contents {
        let mode = if bytes.starts_with(b"#!/") {
            0o755
        } else {
            0o644
        };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Makes something under another name, and renames it once it is whole.
fn beside(path: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let written = || {
        let path = std::path::absolute(path)?;
        let parent = path.parent().context("it has no parent folder")?;
        let folder = Scratch::new(parent)?;
        let draft = folder.path().join("draft");
        make(&draft)?;
        anyhow::Ok(fs::rename(draft, path)?)
    };
    written().with_context(|| format!("cannot write {}", path.display()))
}
