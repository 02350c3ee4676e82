//! The last lines of a report: what to do next.

use course::Course;
use engine::Engine;
use engine::check::{ExerciseReport, ModuleReport};
use engine::recover::CompileError;
use harness::Outcome;
use ui::fit::{Part, Spare};
use ui::{GREEN, command, paint, wrap};

use super::human::Lead;
use super::place;

/// `doubt` is a line that says where else the cause may be.
pub fn part(
    engine: &Engine,
    reports: &[ModuleReport],
    lead: Option<Lead>,
    doubt: Option<String>,
) -> Part {
    let course = &engine.course;
    let (aside, step) = match lead {
        Some(Lead::Error(report, error)) => {
            let is_earlier = error.module != report.module.id;
            let waits = is_earlier.then(|| {
                format!(
                    "{} is blocked by an earlier module.\n{}",
                    report.module.id,
                    borrow(course, report)
                )
            });
            (
                waits.unwrap_or_default(),
                mend(error) + "Next: mend the first error above\n",
            )
        }
        Some(Lead::Exercise(report, exercise)) => step(engine, report, exercise),
        None => (String::new(), onwards(course, reports)),
    };
    let filled = |text: &str| String::from_iter(text.lines().map(|line| wrap(line, "")));
    let all = doubt.unwrap_or_default() + &filled(&(aside + &step));
    Part::pinned(all).or(Spare::Reason, filled(&step))
}

/// Whose a compile error is, and where.
pub fn mend(error: &CompileError) -> String {
    let whose = error
        .exercise()
        .map(|id| format!(", in {id}"))
        .unwrap_or_default();
    let place = error
        .place
        .as_ref()
        .map(|place| format!("Edit {place}\n"))
        .unwrap_or_default();
    format!("{} does not compile{whose}.\n{place}", error.module)
}

fn borrow(course: &Course, report: &ModuleReport) -> String {
    let test = command(format!("test {} --borrow", report.module.id));
    match course.has_solution(&course.modules[0]) {
        true => format!("To go on with the solutions of earlier modules: {test}\n"),
        false => String::new(),
    }
}

/// What else there is to know about the exercise that leads, and what to do about it.
fn step(engine: &Engine, report: &ModuleReport, exercise: &ExerciseReport) -> (String, String) {
    let (module, id) = (&report.module.id, &exercise.exercise.id);
    let (hint, borrow) = (
        command(format!("hint {id}")),
        borrow(&engine.course, report),
    );
    match (
        place::of_exercise(engine, report, exercise),
        exercise.blockers().min(),
    ) {
        (Some((_, place)), _) if exercise.outcome() == Outcome::Failed => {
            (String::new(), format!("Edit {place}\nNext: {hint}\n"))
        }
        (Some((function, place)), _) => {
            let blockers = report.exercises.iter().flat_map(ExerciseReport::blockers);
            let foreign = blockers.filter(|blocker| blocker.module != *module).min();
            let waiting =
                foreign.map(|blocker| format!("Some cases wait for {blocker}.\n{borrow}"));
            let write = format!(
                "Next: write `{}` ({id}) in {place}\nStuck? {hint}\n",
                function.name()
            );
            (waiting.unwrap_or_default(), write)
        }
        (None, Some(blocker)) => {
            let borrow = if blocker.module == *module {
                ""
            } else {
                &borrow
            };
            let test = command(format!(
                "test {}",
                blocker.exercise.as_ref().unwrap_or(&blocker.module)
            ));
            (
                String::new(),
                format!("{id} waits for {blocker}.\n{borrow}Next: {test}\n"),
            )
        }
        (None, None) => Default::default(),
    }
}

/// What follows a run in which everything required passed.
fn onwards(course: &Course, reports: &[ModuleReport]) -> String {
    let Some(last) = reports.last().filter(|last| !last.sources().is_solution()) else {
        return String::new();
    };
    let passed = last.passed().next_back();
    let compare = passed
        .filter(|_| course.has_solution(last.module))
        .map(|it| {
            let solution = command(format!("solution {}", it.id));
            format!("Compare with a model answer: {solution}\n")
        });
    let compare = compare.unwrap_or_default();
    if !last.whole {
        let test = command(format!("test {}", last.module.id));
        return format!("{compare}Next: {test}\n");
    }
    let mut text = format!("{} is done.\n{compare}", paint(GREEN, &last.module.id));
    for module in course
        .modules
        .iter()
        .skip_while(|module| module.id != last.module.id)
        .skip(1)
    {
        let label = if module.optional {
            "Optional"
        } else {
            "After it"
        };
        text += &format!(
            "{label}: {} {}, in {}\n",
            module.id,
            module.title,
            course.show(&course.lesson(module))
        );
        if !module.optional {
            break;
        }
    }
    text + &format!(
        "Next: {} finds the first exercise that is left\n",
        command("status")
    )
}
