//! The top of a report: a row for each exercise, and the totals.

use std::collections::BTreeSet;

use engine::Engine;
use engine::check::{ExerciseReport, ModuleReport, Totals};
use harness::{Blocker, Outcome};
use ui::fit::{Part, Spare};
use ui::{BOLD, DIM, count, mark, paint, wrap};

use super::human::Lead;
use super::place;

pub fn parts(engine: &Engine, reports: &[ModuleReport], lead: Option<Lead>) -> [Part; 2] {
    let main = lead
        .map(Lead::report)
        .or(reports.first().filter(|_| reports.len() == 1));
    let is_main = |report: &ModuleReport| main.is_some_and(|main| std::ptr::eq(main, report));
    let tables = Vec::from_iter(reports.iter().map(|report| {
        let is_listed = is_main(report) || Totals::of(report.verdicts()).failed > 0;
        match is_listed {
            true => heading(report) + &rows(engine, report).concat(),
            false => one_line(report),
        }
    }));
    let mut part = Part::new(tables.concat());
    if let Some(at) = reports.iter().position(is_main) {
        let strip = strip(engine, &reports[at], lead.and_then(Lead::exercise));
        part = part.or(Spare::Aside, &tables[at]).or(Spare::Table, strip);
    }
    let totals = totals(Totals::of(reports.iter().flat_map(ModuleReport::verdicts)));
    [part, Part::new(totals).or(Spare::Totals, "")]
}

fn heading(report: &ModuleReport) -> String {
    let own = report.sources();
    let note = match own.is_solution() {
        true => "  (the solution)",
        false if report.chain.iter().any(|other| other.owner != own.owner) => {
            "  (on borrowed prerequisites)"
        }
        false => "",
    };
    let title = format!("{} {}", report.module.id, report.module.title);
    format!("{}{}\n", paint(BOLD, title), paint(DIM, note))
}

fn one_line(report: &ModuleReport) -> String {
    let totals = Totals::of(report.verdicts());
    let done = if totals.passed > 0 {
        Outcome::Passed
    } else {
        Outcome::Todo
    };
    format!(
        "{} {} {}  {}\n",
        mark(report.unfinished().map_or(done, ExerciseReport::outcome)),
        report.module.id,
        report.module.title,
        paint(DIM, format!("{}/{}", totals.passed, totals.all()))
    )
}

/// A mark for each exercise, and the row of the one that leads.
fn strip(engine: &Engine, report: &ModuleReport, lead: Option<&str>) -> String {
    let marks = report
        .exercises
        .iter()
        .map(|exercise| mark(exercise.outcome()));
    let marks = Vec::from_iter(marks).join(" ");
    let leading = report
        .exercises
        .iter()
        .find(|exercise| Some(&*exercise.exercise.id) == lead);
    let row = leading.map(|exercise| row(engine, report, exercise, 0));
    format!(
        "{}  {marks}\n{}",
        paint(BOLD, &report.module.id),
        row.unwrap_or_default()
    )
}

fn label(exercise: &ExerciseReport) -> String {
    format!("{} {}", exercise.exercise.id, exercise.exercise.title)
}

fn rows(engine: &Engine, report: &ModuleReport) -> Vec<String> {
    let widths = report
        .exercises
        .iter()
        .map(|exercise| label(exercise).chars().count());
    let width = widths
        .max()
        .unwrap_or(0)
        .min(ui::width().saturating_sub(14));
    (report.exercises.iter())
        .map(|exercise| row(engine, report, exercise, width))
        .collect()
}

/// Its notes are left off from the last, as far as the line would be too long.
fn row(engine: &Engine, report: &ModuleReport, exercise: &ExerciseReport, width: usize) -> String {
    let totals = Totals::of(&exercise.verdicts);
    let blockers = BTreeSet::from_iter(
        exercise
            .blockers()
            .map(|blocker| blocker_name(report, blocker)),
    );
    let blockers = Vec::from_iter(blockers).join(", ");
    let mut notes = Vec::new();
    if report.error_of(&exercise.exercise.id).is_some() {
        notes.push("does not compile".to_owned());
    } else if totals.passed + totals.failed > 0 {
        notes.push(format!("{}/{}", totals.passed, totals.all()));
    }
    notes.extend(match exercise.outcome() {
        Outcome::Failed => place::of_exercise(engine, report, exercise).map(|(_, place)| place),
        Outcome::Todo if totals.blocked > 0 => Some(format!(
            "to do; {} blocked by {blockers}",
            count(totals.blocked, "case")
        )),
        Outcome::Todo => Some("to do".to_owned()),
        Outcome::Blocked => Some(format!("blocked by {blockers}")),
        Outcome::Passed => None,
    });
    notes.extend((!exercise.required).then(|| paint(DIM, "(optional)")));
    let line = |notes: &[String]| {
        let (first, rest) = notes
            .split_first()
            .map_or(("", notes), |(first, rest)| (first, rest));
        let rest = String::from_iter(rest.iter().map(|note| format!("   {note}")));
        format!(
            "  {} {:width$}  {first:>7}{rest}",
            mark(exercise.outcome()),
            label(exercise)
        )
    };
    while notes.len() > 1 && ui::is_too_wide(&line(&notes)) {
        notes.pop();
    }
    line(&notes) + "\n"
}

/// Another module by its id, and this module's exercises by theirs.
fn blocker_name<'b>(report: &ModuleReport, blocker: &'b Blocker) -> &'b str {
    let own = blocker
        .exercise
        .as_ref()
        .filter(|_| blocker.module == report.module.id);
    own.unwrap_or(&blocker.module)
}

fn totals(totals: Totals) -> String {
    let others = [
        (totals.failed, "failed"),
        (totals.todo, "to do"),
        (totals.blocked, "blocked"),
    ];
    let others: String = others
        .iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, word)| format!(", {number} {word}"))
        .collect();
    wrap(
        &format!(
            "{} of {} passed{others}",
            totals.passed,
            count(totals.all(), "case")
        ),
        "",
    )
}
