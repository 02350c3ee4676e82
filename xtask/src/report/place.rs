//! The file and line that a student should open.

use course::{Exercise, Function};
use engine::Engine;
use engine::check::{ExerciseReport, ModuleReport};
use engine::sources::Sources;
use harness::{Judgement, Outcome, Verdict};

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
        Some(failed) => tested_by(exercise.exercise, failed),
        None => {
            let reached = |function: &Function| {
                with(Outcome::Todo)
                    .any(|verdict| tested_by(exercise.exercise, verdict) == Some(*function))
            };
            exercise.exercise.functions().find(reached)
        }
    }?;
    let error = report
        .error_of(&exercise.exercise.id)
        .and_then(|error| error.place.as_ref());
    let place = error.map_or_else(
        || of_function(engine, report.sources(), function),
        ToString::to_string,
    );
    Some((function, place))
}

/// The function that a case is most about: the one its `todo!()`, its call or its own name names, else the last.
fn tested_by<'c>(exercise: &'c Exercise, verdict: &Verdict) -> Option<Function<'c>> {
    let squash = |name: &str| name.replace(['_', '-'], "").to_lowercase();
    let stub = match &verdict.judgement {
        Judgement::Todo(panic) => panic.message.rsplit(' ').next(),
        _ => None,
    };
    let call = verdict
        .function
        .as_ref()
        .and_then(|call| call.rsplit('.').next());
    let named = |name: &str| {
        exercise
            .functions()
            .find(|function| squash(function.name()) == squash(name))
    };
    let in_law = || {
        exercise
            .functions()
            .filter(|function| {
                call.is_none() && squash(&verdict.name).contains(&squash(function.name()))
            })
            .max_by_key(|function| function.name().len())
    };
    stub.and_then(named)
        .or_else(|| call.and_then(named))
        .or_else(in_law)
        .or_else(|| exercise.functions().last())
}
