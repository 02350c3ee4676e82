//! Changing many files as one.
//!
//! The new files are first written aside. Renaming the plan into place then
//! decides the matter: before that nothing has changed, and after it whoever
//! next opens the course carries out whatever is left.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files;
use serde::{Deserialize, Serialize};

use crate::backup::Change;

const FOLDER: &str = ".update";
const PLAN: &str = "plan.json";

#[derive(Serialize, Deserialize)]
struct Plan {
    /// The backup, from the course's root.
    backup: String,
    steps: Vec<Step>,
}

/// Its new contents are in a file named after its place in the plan.
#[derive(Serialize, Deserialize)]
struct Step {
    file: String,
    deletes: bool,
    /// A fingerprint of the file as it was backed up.
    was: Option<String>,
}

/// Decides on these changes. Nothing is in place until [`finish`].
pub fn begin(root: &Path, backup: &str, changes: &[Change]) -> Result<()> {
    let folder = root.join(FOLDER);
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| format!("cannot clear {FOLDER}"))?;
    }
    fs::create_dir(&folder).with_context(|| format!("cannot make {FOLDER}"))?;
    let mut steps = Vec::new();
    for (number, (file, contents)) in changes.iter().enumerate() {
        let path = root.join(file);
        let in_the_way = path.is_dir() || path.ancestors().skip(1).any(Path::is_file);
        ensure!(
            !in_the_way,
            "{file} cannot be written, because a file or a folder of yours is in its way. Nothing was changed"
        );
        files::write_durably(
            &folder.join(number.to_string()),
            contents.as_deref().unwrap_or_default(),
        )?;
        steps.push(Step {
            file: file.clone(),
            deletes: contents.is_none(),
            was: fs::read(&path).ok().map(files::hash),
        });
    }
    let plan = Plan {
        backup: backup.to_owned(),
        steps,
    };
    files::write_durably(&folder.join(PLAN), serde_json::to_vec(&plan)?)
}

/// Carries out what is left of the plan for the course that `start` is in. Says whether there was one.
pub fn finish(start: &Path) -> Result<bool> {
    let has_plan = |folder: &&Path| folder.join(FOLDER).join(PLAN).is_file();
    let Some(root) = start.ancestors().find(has_plan) else {
        return Ok(false);
    };
    let folder = root.join(FOLDER);
    let plan: Plan = serde_json::from_str(&files::read(&folder.join(PLAN))?)
        .with_context(|| format!("{FOLDER}/{PLAN}"))?;
    for (number, step) in plan.steps.iter().enumerate() {
        carry_out(root, &plan.backup, step, &folder.join(number.to_string())).with_context(|| {
            format!("an update is half done, and cannot replace {}. Close whatever has it open, and any command will finish the update", step.file)
        })?;
    }
    fs::remove_dir_all(&folder).with_context(|| format!("cannot delete {FOLDER}"))?;
    Ok(true)
}

fn carry_out(root: &Path, backup: &str, step: &Step, staged: &Path) -> Result<()> {
    if !staged.exists() {
        return Ok(());
    }
    let path = root.join(&step.file);
    let now = fs::read(&path).ok();
    if let Some(now) = now
        .as_ref()
        .filter(|now| Some(files::hash(now)) != step.was)
    {
        files::write_durably(
            &root.join(backup).join("saved-meanwhile").join(&step.file),
            now,
        )?;
    }
    if !step.deletes {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        return Ok(fs::rename(staged, path)?);
    }
    if now.is_some() {
        fs::remove_file(&path)?;
    }
    // Cargo takes an empty folder for a crate with no manifest. One that is not empty stays.
    let _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
    Ok(fs::remove_file(staged)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_that_is_cut_short_at_any_step_is_finished_and_loses_nothing() {
        let root = std::env::temp_dir().join(format!("pure-snake-journal-{}", std::process::id()));
        let new = |text: &str| Some(text.as_bytes().to_vec());
        let changes = [
            ("a".into(), new("new a")),
            ("old/b".into(), None),
            ("x/y/c".into(), new("c")),
            ("d".into(), new("new d")),
        ];
        let read = |file: &str| fs::read_to_string(root.join(file)).ok();
        for done in 0..changes.len() {
            for file in ["a", "old/b", "d"] {
                files::write(&root.join(file), "old").unwrap();
            }
            begin(&root, "backup", &changes).unwrap();
            assert_eq!((read("a"), read("x/y/c")), (Some("old".into()), None));
            let plan: Plan = serde_json::from_str(&read(".update/plan.json").unwrap()).unwrap();
            for (number, step) in plan.steps.iter().enumerate().take(done) {
                carry_out(
                    &root,
                    "backup",
                    step,
                    &root.join(FOLDER).join(number.to_string()),
                )
                .unwrap();
            }
            files::write(&root.join("d"), "typed meanwhile").unwrap();

            assert!(finish(&root.join("x")).unwrap());
            for (file, contents) in &changes {
                assert_eq!(read(file).map(String::into_bytes), *contents);
            }
            assert_eq!(read("backup/saved-meanwhile/d").unwrap(), "typed meanwhile");
            assert!(!root.join("old").exists() && !finish(&root).unwrap());
            fs::remove_dir_all(&root).unwrap();
        }
    }
}
