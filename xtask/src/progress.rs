//! How far a student has got, worked out from their code.

use anyhow::{Result, bail};
use course::target::{self, Selection};
use course::{Exercise, Module};
use engine::Engine;
use engine::check::{Checker, ModuleReport};
use engine::generated::Generated;
use engine::sources::{Choice, Origin};

/// One module's progress.
pub struct Standing<'c> {
    pub module: &'c Module,
    /// `None` while the module is exactly its stubs, which pass nothing: that needs no build.
    pub report: Option<ModuleReport<'c>>,
}

impl<'c> Standing<'c> {
    /// The exercise to work on: one with a compile error, or else the first required one that does not pass.
    pub fn unfinished(&self) -> Option<&'c Exercise> {
        let Standing { module, report } = self;
        let Some(report) = report else {
            return module
                .exercises
                .iter()
                .find(|exercise| module.optional || !exercise.optional);
        };
        let broken = report
            .own_errors()
            .find_map(|error| module.exercise(error.exercise()?));
        broken.or_else(|| Some(report.unfinished()?.exercise))
    }
}

/// The standing of each of these modules.
pub fn survey<'c>(
    engine: &'c Engine,
    checker: &mut Checker<'c>,
    modules: &[&'c Module],
) -> Result<Vec<Standing<'c>>> {
    let generated = Generated::load(&engine.course)?;
    let begun = modules
        .iter()
        .filter(|module| !generated.is_untouched(engine, module));
    let requests: Vec<_> = begun
        .map(|module| (Selection::whole(module), Choice::all(Origin::Student)))
        .collect();
    let mut reports = checker.check(&requests)?.into_iter().peekable();
    let standing = |&module: &&'c Module| Standing {
        module,
        report: reports.next_if(|report| report.module.id == module.id),
    };
    Ok(modules.iter().map(standing).collect())
}

/// The standing to speak of: the first with a compile error, or else the first required module that is not done.
pub fn foremost<'s, 'c>(standings: &'s [Standing<'c>]) -> Option<&'s Standing<'c>> {
    let has_an_error = |standing: &&Standing| {
        standing
            .report
            .iter()
            .any(|report| report.own_errors().next().is_some())
    };
    let is_open =
        |standing: &&Standing| !standing.module.optional && standing.unfinished().is_some();
    (standings.iter().find(has_an_error)).or_else(|| standings.iter().find(is_open))
}

/// The exercise that was named, or else the one that the student is on, if any is left.
pub fn exercise<'c>(
    engine: &'c Engine,
    typed: Option<&str>,
) -> Result<Option<(&'c Module, &'c Exercise)>> {
    if let Some(typed) = typed {
        return target::exercise(&engine.course, typed).map(Some);
    }
    let modules = Vec::from_iter(&engine.course.modules);
    let standings = survey(engine, &mut Checker::for_summary(engine)?, &modules)?;
    let required = standings
        .iter()
        .filter(|standing| !standing.module.optional);
    let mut open = foremost(&standings).into_iter().chain(required);
    Ok(open.find_map(|standing| Some((standing.module, standing.unfinished()?))))
}

/// The report on the first of these that does not pass or compile, or else on the last. No targets is the whole course.
///
/// It goes no further than the module whose id is `last`.
pub fn first_unfinished<'c>(
    engine: &'c Engine,
    checker: &mut Checker<'c>,
    targets: &[String],
    borrow: bool,
    last: Option<&str>,
) -> Result<ModuleReport<'c>> {
    let mut selections = target::resolve_or_all(&engine.course, targets)?;
    if selections.iter().any(Selection::is_required) {
        selections.retain(Selection::is_required);
    }
    let mut remaining = selections.into_iter().peekable();
    while let Some(selection) = remaining.next() {
        let choice = Choice::student(&engine.course, selection.module, borrow);
        let report = checker.check_one(selection, choice)?;
        let is_last = remaining.peek().is_none() || last == Some(&report.module.id);
        if is_last || !report.passes() || report.own_errors().next().is_some() {
            return Ok(report);
        }
    }
    bail!("there is nothing to check")
}
