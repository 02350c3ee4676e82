//! `solution`: the model answer beside the student's.

use anyhow::{Context, Result};
use course::target::Selection;
use course::{Exercise, Module};
use engine::check::Checker;
use engine::language::{Item, Kind, Side};
use engine::sources::{Choice, Sources};
use engine::{Engine, stubs};
use ui::{BOLD, DIM, command, paint};

use crate::{progress, window};

pub fn run(engine: &Engine, typed: Option<&str>, yes: bool) -> Result<bool> {
    let (module, exercise) = progress::exercise(engine, typed)?.context(
        "every required exercise passes, so name the one to show: cargo xtask solution 1.1",
    )?;
    let both = text(engine, module, exercise)?;
    let question = format!(
        "Your {} does not pass yet. Show the model answer anyway?",
        exercise.id
    );
    if !yes && !passes(engine, module, exercise)? && !ui::confirm(&question)? {
        ui::print(&format!(
            "\nNot shown. For a smaller step: {}\nTo see it anyway, add --yes.\n",
            command(format!("hint {}", exercise.id))
        ));
        return Ok(false);
    }
    ui::print(&both);
    Ok(true)
}

/// The student's answer and the model one, under a heading.
pub fn text(engine: &Engine, module: &Module, exercise: &Exercise) -> Result<String> {
    let model = stubs::solution(engine, module)?;
    let yours = Sources::read(engine, module, Side::Student)?;
    let [yours, model] = [yours, model].map(|sources| code(engine, exercise, &sources));
    let heading = paint(BOLD, format!("{} {}", exercise.id, exercise.title));
    Ok(format!("{heading}\n\n{}", beside(&yours, &model)))
}

/// Whether the student's answer is right, whatever state the earlier modules are in.
fn passes<'c>(engine: &'c Engine, module: &'c Module, exercise: &'c Exercise) -> Result<bool> {
    let mut checker = Checker::for_summary(engine)?;
    for borrow in [false, true] {
        let report = checker.check_one(
            Selection::only(module, exercise),
            Choice::student(&engine.course, module, borrow),
        )?;
        if report.passes() || report.exercises[0].blockers().next().is_none() {
            return Ok(report.passes());
        }
    }
    Ok(false)
}

/// An exercise's functions without their doc comments, each followed by the private functions that it calls.
fn code(engine: &Engine, exercise: &Exercise, sources: &Sources) -> Vec<String> {
    let mut shown: Vec<String> = Vec::new();
    for function in exercise.functions() {
        let Some((file, item)) = sources.find(engine.language, function) else {
            shown.push(format!(
                "(`{}` is not in {})",
                function.path, sources.folder
            ));
            continue;
        };
        let (text, item) = (&sources.files[file], &item);
        let items = engine.language.outline(text);
        let written = |item: &Item, from: usize| {
            textwrap::dedent(&text[text[..from].rfind('\n').map_or(0, |at| at + 1)..item.span.end])
        };
        let own = written(item, item.start);
        let called = |helper: &&Item| {
            !helper.public
                && helper.kind == Kind::Function
                && helper.start != item.start
                && helper.parent.is_none()
                && own.contains(&helper.path)
        };
        let is_last = exercise
            .functions()
            .filter(|other| other.file == function.file)
            .last()
            == Some(function);
        let helpers = items
            .iter()
            .filter(|helper| called(helper) || (is_last && stubs::is_helper_for(helper, exercise)));
        let helpers: Vec<String> = helpers
            .map(|helper| written(helper, helper.span.start))
            .filter(|helper| !shown.contains(helper))
            .collect();
        shown.push(own);
        shown.extend(helpers);
    }
    ui::inert(&shown.join("\n\n"))
        .replace('\t', "    ")
        .lines()
        .map(str::to_owned)
        .collect()
}

/// In two columns if the terminal is wide enough, else one above the other.
fn beside(yours: &[String], model: &[String]) -> String {
    let width = |lines: &[String]| {
        lines
            .iter()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0)
            .max(12)
    };
    let columns = window::measure().map_or(ui::width(), |window| window.columns);
    let left = width(yours);
    if left + width(model) + 3 > columns {
        let indented = |lines: &[String]| textwrap::indent(&lines.join("\n"), "    ");
        return format!(
            "{}\n{}\n\n{}\n{}\n",
            paint(DIM, "yours"),
            indented(yours),
            paint(DIM, "model answer"),
            indented(model)
        );
    }
    let line = |lines: &[String], row: usize| lines.get(row).cloned().unwrap_or_default();
    let rows = (0..yours.len().max(model.len())).map(|row| {
        format!(
            "{:left$} {} {}\n",
            line(yours, row),
            paint(DIM, "│"),
            line(model, row)
        )
    });
    paint(DIM, format!("{:left$} │ model answer", "yours")) + "\n" + &rows.collect::<String>()
}
