//! What is in the folders that rustc works in.

use std::fs;
use std::path::Path;

use anyhow::Result;
use course::files;

use crate::language::{Diagnostic, Rejection};
use crate::sources::Sources;

/// Makes a folder hold these sources and nothing else.
pub fn lay_out(sources: &Sources, folder: &Path) -> Result<()> {
    for path in files::list(folder)? {
        if !sources.files.contains_key(&files::relative(&path, folder)) {
            fs::remove_file(path)?;
        }
    }
    fs::create_dir_all(folder)?;
    (sources.files.iter()).try_for_each(|(file, text)| files::write(&folder.join(file), text))
}

/// Deletes what an earlier compilation saved, whose names the next may not reuse.
pub fn clear_objects(out: &Path) -> Result<()> {
    for entry in fs::read_dir(out)? {
        let entry = entry?;
        match entry.file_name().to_str() {
            Some("incremental" | "lock" | "stamp" | "main.rs") => {}
            _ if entry.file_type()?.is_dir() => fs::remove_dir_all(entry.path())?,
            // Windows keeps a program that is running. The linker will say so.
            _ => _ = fs::remove_file(entry.path()),
        }
    }
    Ok(())
}

/// An error if rustc's list of the files that it read has one outside `src`: that file was not hashed.
pub fn outsider(dependencies: &str, root: &Path, src: &str) -> Option<Rejection> {
    let real = |file: &str| root.join(file.replace("\\ ", " ")).canonicalize().ok();
    let inside = real(src)?;
    let mut read = dependencies
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.strip_suffix(':'));
    let file = read.find(|file| real(file).is_none_or(|path| !path.starts_with(&inside)))?;
    let error = Diagnostic::plain(format!(
        "the module takes in {file}, which is outside its folder"
    ));
    Some(Rejection {
        errors: vec![error],
        ..Rejection::default()
    })
}
