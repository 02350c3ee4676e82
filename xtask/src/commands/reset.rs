//! `reset`: back to the stub, keeping a backup.

use anyhow::{Context, Result, anyhow};
use course::files;
use course::target::{self, Selection};
use engine::backup::{self, Change};
use engine::language::Side;
use engine::sources::{Files, Sources};
use engine::{Engine, stubs};
use ui::command;

pub fn run(engine: &Engine, targets: &[String]) -> Result<bool> {
    let course = &engine.course;
    let mut wanted = Files::new();
    for selection in target::resolve(course, targets)? {
        let stubs = stubs::pristine(engine, selection.module)?;
        wanted.extend(if selection.is_whole() {
            stubs
        } else {
            with_stubs(engine, &selection, &stubs)?
        });
    }
    wanted.retain(|file, text| {
        files::read(&course.root.join(file)).ok() != Some(files::clean(text.clone()))
    });
    let label = targets.join("-");
    if wanted.is_empty() {
        ui::print(&format!(
            "{} is already as it began. Nothing was changed.\n",
            targets.join(" ")
        ));
        return Ok(true);
    }
    let changes: Vec<Change> = wanted
        .into_iter()
        .map(|(file, text)| (file, Some(text.into_bytes())))
        .collect();
    let backup = backup::replace(course, &label, &changes)?;
    ui::print(&format!(
        "Reset {}:\n{}{}",
        targets.join(" "),
        listed(&changes),
        way_back(backup)
    ));
    Ok(true)
}

/// Brings back the latest backup. What that replaces is backed up in turn, so undoing twice is a redo.
pub fn undo(engine: &Engine) -> Result<bool> {
    let (folder, changes) =
        backup::latest(&engine.course)?.context("there is no backup to bring back")?;
    let backup = backup::replace(&engine.course, "undo", &changes)?;
    ui::print(&format!(
        "Brought back from {folder}:\n{}{}",
        listed(&changes),
        way_back(backup)
    ));
    Ok(true)
}

fn listed(changes: &[Change]) -> String {
    changes
        .iter()
        .map(|(file, _)| format!("  {file}\n"))
        .collect()
}

fn way_back(backup: Option<String>) -> String {
    let text = |folder| {
        format!(
            "What was there is kept in {folder}.\nTo get it back, copy it from there, or run {}\n",
            command("reset --undo")
        )
    };
    backup.map(text).unwrap_or_default()
}

/// The student's files with these exercises' functions, and nothing else, replaced by their stubs.
fn with_stubs(engine: &Engine, selection: &Selection, stubs: &Files) -> Result<Files> {
    let module = selection.module;
    let whole_module = format!(
        "Mend that, or reset the whole module: cargo xtask reset {}",
        module.id
    );
    let (sources, mut texts) = (Sources::read(engine, module, Side::Student)?, Files::new());
    for function in selection
        .exercises
        .iter()
        .flat_map(|selected| selected.exercise.functions())
    {
        let found = sources.find(engine.language, function);
        let file = sources.path(found.map_or(function.file, |(file, _)| file));
        let (path, stub) = (
            engine.course.root.join(&file),
            &stubs[&sources.path(function.file)],
        );
        let theirs = match texts.remove(&file) {
            Some(text) => text,
            None if path.exists() => {
                std::fs::read_to_string(&path).with_context(|| format!("cannot read {file}"))?
            }
            None => stub.clone(),
        };
        let restored = stubs::restore(engine.language, &theirs, stub, function.path)
            .map_err(|error| anyhow!("{file}: {error}. {whole_module}"))?;
        texts.insert(file, restored);
    }
    for (file, text) in &texts {
        // If they still do not balance, the fault was elsewhere, and the function's end was only a guess.
        stubs::whole_outline(engine.language, text.trim_start_matches('\u{feff}'))
            .map_err(|error| anyhow!("{file}: {error}. {whole_module}"))?;
    }
    Ok(texts)
}
