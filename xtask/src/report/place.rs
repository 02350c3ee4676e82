//! The file and line that a student should open.

use course::Function;
use engine::Engine;
use engine::check::{ExerciseReport, ModuleReport, blame};
use engine::sources::Sources;
use harness::Outcome;

/// `crates/m10/src/speed.rs:31`, or just the file that the function belongs in if it is nowhere.
pub fn of_function(engine: &Engine, sources: &Sources, function: Function) -> String {
    match sources.find(engine.language, function) {
        Some((file, item)) => format!("{}:{}", sources.path(file), item.line),
        None => sources.path(function.file),
    }
}

/// The function to work on next in an exercise that does not pass, and where it is.
pub fn of_exercise<'c>(
    engine: &Engine,
    report: &ModuleReport,
    exercise: &ExerciseReport<'c>,
) -> Option<(Function<'c>, String)> {
    let with = |outcome| {
        exercise
            .verdicts
            .iter()
            .filter(move |verdict| verdict.outcome() == outcome)
    };
    let function = match with(Outcome::Failed).next() {
        Some(failed) => blame::function(exercise.exercise, failed),
        None => {
            let reached = |function: &Function| {
                with(Outcome::Todo)
                    .any(|verdict| blame::function(exercise.exercise, verdict) == Some(*function))
            };
            exercise.exercise.functions().find(reached)
        }
    }?;
    let error = report
        .error_of(&exercise.exercise.id)
        .and_then(|error| error.place.as_ref());
    let first = with(Outcome::Failed).next();
    let panic = first.and_then(|it| blame::panic(engine, report.sources(), exercise.exercise, it));
    let place = (error.map(ToString::to_string))
        .or_else(|| panic.map(|panic| format!("{}:{}", panic.file, panic.line)))
        .unwrap_or_else(|| of_function(engine, report.sources(), function));
    Some((function, place))
}
