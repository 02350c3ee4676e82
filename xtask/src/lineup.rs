//! Whose modules a game is made of, and how much of it there is to play.

use anyhow::{Context, Result};
use course::target::Selection;
use course::{Game, Module, Stage};
use harness::Outcome;

use engine::Engine;
use engine::check::{Checker, ModuleReport};
use engine::generated::Generated;
use engine::sources::{Choice, Origin};

pub struct Lineup<'c> {
    pub choice: Choice,
    pub stage: &'c Stage,
}

/// The finished game, all solutions.
pub fn solutions(game: &Game) -> Result<Lineup<'_>> {
    Ok(Lineup {
        choice: Choice::all(Origin::Solution),
        stage: game.stages.last().context("the game has no stages")?,
    })
}

/// The student's own game, as far as they have written it, rightly or not.
///
/// If that is not far enough, it is the first stage, which will say what it lacks.
pub fn student<'c>(engine: &'c Engine, module: &'c Module, game: &'c Game) -> Result<Lineup<'c>> {
    let choice = Choice::all(Origin::Student);
    let written = match game.stages.len() {
        1 => None,
        _ => furthest(
            game,
            &Checker::for_summary(engine)?.check_one(Selection::whole(module), choice.clone())?,
        ),
    };
    Ok(Lineup {
        choice,
        stage: written.unwrap_or(&game.stages[0]),
    })
}

/// The student's modules that pass, and the solutions of the rest.
///
/// The game's own module is the student's as soon as it has a stage to play.
pub fn borrowed<'c>(engine: &'c Engine, module: &'c Module, game: &'c Game) -> Result<Lineup<'c>> {
    let course = &engine.course;
    let generated = Generated::load(course)?;
    let begun = course
        .with_prerequisites(module)
        .filter(|module| !generated.is_untouched(engine, module));
    let requests: Vec<_> = begun
        .map(|module| {
            (
                Selection::whole(module),
                Choice::student(course, module, true),
            )
        })
        .collect();
    let mut lineup = match course.has_solution(module) {
        true => solutions(game)?,
        false => Lineup {
            stage: &game.stages[0],
            choice: Choice::released(course),
        },
    };
    for report in Checker::for_summary(engine)?.check(&requests)? {
        let own_stage = furthest(game, &report).filter(|_| report.module.id == module.id);
        if own_stage.is_some() || (report.passes() && report.errors.is_empty()) {
            lineup.choice = lineup.choice.except(report.module, Origin::Student);
            lineup.stage = own_stage.unwrap_or(lineup.stage);
        }
    }
    Ok(lineup)
}

/// The last stage that comes before any `todo!()`.
fn furthest<'c>(game: &'c Game, report: &ModuleReport) -> Option<&'c Stage> {
    let reaches_no_todo =
        |verdict: &harness::Verdict| matches!(verdict.outcome(), Outcome::Passed | Outcome::Failed);
    // A game is built from the sources as they are, so all of them must compile.
    let compiles = report.errors.is_empty();
    let required = report
        .exercises
        .iter()
        .filter(|exercise| exercise.required && compiles);
    let written: Vec<_> = required
        .take_while(|exercise| exercise.verdicts.iter().all(reaches_no_todo))
        .collect();
    game.stages.iter().rfind(|stage| {
        written
            .iter()
            .any(|exercise| exercise.exercise.id == stage.after)
    })
}
