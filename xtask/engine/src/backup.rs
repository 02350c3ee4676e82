//! Copies of a student's files, made before any is replaced.
//!
//! They are in `backups/`, not in the target directory, which may be deleted.

use std::path::PathBuf;

use anyhow::{Context, Result};
use course::files::Scratch;
use course::{Course, files};

const FOLDER: &str = "backups";
/// An empty file in a backup, which says that it was finished.
const WHOLE: &str = ".whole";

/// A file's path from the course's root, and its new contents, or `None` to delete it.
pub type Change = (String, Option<Vec<u8>>);

/// What an update's backup is labelled. It is no part of undoing a reset.
pub const UPDATE: &str = "update";

/// Makes the changes, once every file that they replace is backed up.
///
/// Returns the backup's folder, unless nothing had to be replaced.
pub fn replace(course: &Course, label: &str, changes: &[Change]) -> Result<Option<String>> {
    let folder = save(course, label, changes)?;
    apply(course, changes)?;
    Ok(course.root.join(&folder).exists().then_some(folder))
}

/// Copies every file that the changes would replace into a new backup, and returns its folder.
///
/// The folder gets its name only once it is whole, so an interrupted backup is never taken for one.
pub fn save(course: &Course, label: &str, changes: &[Change]) -> Result<String> {
    let number = numbered(course)?.last().map_or(0, |(number, _)| *number) + 1;
    let folder = format!("{FOLDER}/{number}-{label}");
    let present = changes
        .iter()
        .map(|(file, _)| file)
        .filter(|file| course.root.join(file).exists());
    let present: Vec<&String> = present.collect();
    if present.is_empty() {
        return Ok(folder);
    }
    let save = || {
        let scratch = Scratch::new(&course.root.join(FOLDER))?;
        let draft = scratch.path().join("draft");
        for file in present {
            let old = std::fs::read(course.root.join(file))
                .with_context(|| format!("cannot read {file}"))?;
            files::write_durably(&draft.join(file), old)?;
        }
        files::write_durably(&draft.join(WHOLE), "")?;
        anyhow::Ok(std::fs::rename(draft, course.root.join(&folder))?)
    };
    save().context("nothing was changed, because the backup could not be made")?;
    Ok(folder)
}

/// Makes changes that lose nobody's work. Each file is replaced whole or not at all.
pub fn apply(course: &Course, changes: &[Change]) -> Result<()> {
    changes
        .iter()
        .try_for_each(|(file, contents)| match contents {
            Some(contents) => files::write_durably(&course.root.join(file), contents),
            None => std::fs::remove_file(course.root.join(file))
                .with_context(|| format!("cannot delete {file}")),
        })
}

/// The latest whole backup's folder, and the changes that would bring its files back.
pub fn latest(course: &Course) -> Result<Option<(String, Vec<Change>)>> {
    let of_a_reset = |(_, folder): &(u64, PathBuf)| !folder.to_string_lossy().ends_with(UPDATE);
    for (_, folder) in numbered(course)?.into_iter().filter(of_a_reset).rev() {
        let read =
            |path: PathBuf| Ok((files::relative(&path, &folder), Some(std::fs::read(&path)?)));
        let changes = files::list(&folder)?.into_iter().map(read);
        let changes: Vec<Change> = changes.collect::<Result<_>>()?;
        // A backup without the mark may have been cut short, which leaves no file or an empty one.
        let is_empty = |(_, bytes): &Change| bytes.as_ref().is_some_and(Vec::is_empty);
        if folder.join(WHOLE).exists() || !(changes.is_empty() || changes.iter().any(is_empty)) {
            return Ok(Some((course.show(&folder), changes)));
        }
    }
    Ok(None)
}

/// The backups, oldest first.
fn numbered(course: &Course) -> Result<Vec<(u64, PathBuf)>> {
    let folder = course.root.join(FOLDER);
    let mut backups = Vec::new();
    if folder.exists() {
        for entry in std::fs::read_dir(&folder).with_context(|| format!("cannot list {FOLDER}/"))? {
            let entry = entry?;
            let number = entry
                .file_name()
                .to_string_lossy()
                .split('-')
                .next()
                .and_then(|number| number.parse().ok());
            backups.extend(number.map(|number| (number, entry.path())));
        }
    }
    backups.sort();
    Ok(backups)
}
