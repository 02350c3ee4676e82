//! What a student is told about their marks. Of a hidden case it gives only whether it passed.

use std::collections::BTreeSet;

use course::Course;
use engine::check::{ExerciseReport, ModuleReport};
use harness::{Outcome, Verdict};
use ui::picture::Painter;
use ui::{bullet, count, failure, fit, inert, plain};

use crate::marks::open_and_hidden;
use crate::{Graded, Marks, Rules};

const MOST_NOTES: usize = 30;
const MOST_ERROR_LINES: usize = 80;

/// The whole feedback, as plain text.
pub fn text(course: &Course, heading: &str, graded: &Graded, rules: Rules) -> String {
    let mut parts = vec![summary(heading, graded, rules), compiler_errors(graded)];
    for report in graded.reports.iter().filter(|report| report.ran) {
        for exercise in report.exercises.iter().filter(|exercise| {
            exercise.outcome() == Outcome::Failed
                && report.error_of(&exercise.exercise.id).is_none()
        }) {
            parts.push(format!(
                "── {} {} ──\n{}",
                exercise.exercise.id,
                exercise.exercise.title,
                details(course, report, exercise)
            ));
        }
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// The percentage, each exercise's points, and the notes.
pub fn summary(heading: &str, graded: &Graded, rules: Rules) -> String {
    let mut text = format!(
        "{}: {}%\n",
        inert(heading),
        Marks::text(graded.marks(rules).percent)
    );
    for report in &graded.reports {
        text += &format!("\n{} {}\n", report.module.id, report.module.title);
        let label =
            |report: &ExerciseReport| format!("{} {}", report.exercise.id, report.exercise.title);
        let width = report
            .exercises
            .iter()
            .map(|exercise| label(exercise).chars().count())
            .max()
            .unwrap_or(0);
        for exercise in &report.exercises {
            let [points, weight] = [rules.points(exercise), exercise.exercise.weight]
                .map(|number| Marks::text(Marks::hundredths(number)));
            let mark = plain(&ui::mark(exercise.outcome()));
            text += &format!(
                "  {mark} {:width$}  {points:>4} of {weight}   {}\n",
                label(exercise),
                tally(exercise)
            );
        }
    }
    text + &notes(graded)
}

pub fn notes(graded: &Graded) -> String {
    let mut notes: Vec<_> = graded.notes.iter().collect();
    notes.sort_by_key(|note| note.kind);
    let listed = notes
        .iter()
        .take(MOST_NOTES)
        .map(|note| bullet(&inert(&note.text)));
    let more = notes
        .len()
        .checked_sub(MOST_NOTES + 1)
        .map(|more| format!("  … and {} more\n", more + 1));
    match listed.chain(more).collect::<String>() {
        listed if listed.is_empty() => listed,
        listed => format!("\nNotes\n{listed}"),
    }
}

pub fn compiler_errors(graded: &Graded) -> String {
    let mut told = BTreeSet::new();
    let errors = graded.reports.iter().flat_map(|report| &report.errors);
    let each = errors.map(|error| plain(&ui::errors::in_full(error)) + "\n");
    let all: String = each.filter(|text| told.insert(text.clone())).collect();
    let lines = all
        .lines()
        .take(MOST_ERROR_LINES)
        .map(|line| inert(&line.chars().take(200).collect::<String>()) + "\n");
    match lines.collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("── What the compiler said ──\n{lines}"),
    }
}

/// The first failure of an exercise in full, and the names of the others.
pub fn details(course: &Course, report: &ModuleReport, exercise: &ExerciseReport) -> String {
    let mut open = exercise
        .verdicts
        .iter()
        .filter(|verdict| !is_hidden(verdict) && verdict.outcome() != Outcome::Passed);
    let Some(first) = open
        .clone()
        .find(|verdict| verdict.failure().is_some())
        .or_else(|| open.next())
    else {
        return match exercise.outcome() {
            Outcome::Passed => String::new(),
            _ => "Every case that you can run passes, but a hidden one does not.\n".to_owned(),
        };
    };
    if first.failure().is_none() || !report.ran || report.error_of(&exercise.exercise.id).is_some()
    {
        return inert(&first.message().unwrap_or_default())
            .lines()
            .take(1)
            .collect();
    }
    let others = open
        .filter(|verdict| !std::ptr::eq(*verdict, first))
        .map(|verdict| verdict.name.as_str());
    let others = match failure::others(&Vec::from_iter(others), usize::MAX) {
        names if names.is_empty() => names,
        names => format!("\n{names}"),
    };
    plain(&fit::whole(&failure::parts(
        &Painter::new(course, report.module),
        first,
    ))) + &others
}

/// Such as `11 of 12 cases, 2 of 3 hidden`.
pub fn tally(exercise: &ExerciseReport) -> String {
    let [open, hidden] = open_and_hidden(exercise);
    let mut text = format!("{} of {}", open.passed, count(open.all(), "case"));
    if hidden.all() > 0 {
        text += &format!(", {} of {} hidden", hidden.passed, hidden.all());
    }
    let blocker = exercise.blockers().min().filter(|_| open.blocked > 0);
    text.extend(blocker.map(|blocker| format!("; blocked by {blocker}")));
    text.extend((!exercise.required).then_some(" (optional: not in the total)"));
    text
}

fn is_hidden(verdict: &Verdict) -> bool {
    verdict.extra.is_some()
}
