//! The verdicts on a module, as commands and reports use them.

use std::sync::Arc;

use course::target::Selection;
use course::{Exercise, Module};
use harness::{Blocker, Judgement, Outcome, Verdict};
use serde::Serialize;

use super::Results;
use crate::language::{Diagnostic, Impurity};
use crate::recover::CompileError;
use crate::sources::Sources;

pub struct ModuleReport<'c> {
    pub module: &'c Module,
    /// The sources that it is about: those of its prerequisites, and then its own.
    pub chain: Vec<Arc<Sources>>,
    pub exercises: Vec<ExerciseReport<'c>>,
    /// Whether every case of the module is in the report.
    pub whole: bool,
    /// Whether enough compiled for cases to be run.
    pub ran: bool,
    /// In the module, or in a prerequisite.
    pub errors: Vec<CompileError>,
    pub warnings: Vec<Diagnostic>,
    pub impurities: Vec<Impurity>,
}

pub struct ExerciseReport<'c> {
    pub exercise: &'c Exercise,
    pub required: bool,
    pub verdicts: Vec<Verdict>,
}

/// How many cases ended each way.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Totals {
    pub passed: usize,
    pub failed: usize,
    pub todo: usize,
    pub blocked: usize,
}

impl<'c> ModuleReport<'c> {
    /// Only the cases whose name contains the filter are kept.
    pub fn new(
        selection: &Selection<'c>,
        chain: Vec<Arc<Sources>>,
        mut results: Results,
        filter: Option<&str>,
    ) -> Self {
        let exercises = selection.exercises.iter().map(|selected| {
            let mut verdicts = results
                .verdicts
                .remove(&selected.exercise.id)
                .unwrap_or_default();
            verdicts.retain(|verdict| filter.is_none_or(|text| verdict.name.contains(text)));
            ExerciseReport {
                exercise: selected.exercise,
                required: selected.required,
                verdicts,
            }
        });
        ModuleReport {
            module: selection.module,
            chain,
            exercises: exercises.collect(),
            whole: selection.is_whole() && filter.is_none(),
            ran: results.ran,
            errors: results.errors,
            warnings: results.warnings,
            impurities: results.impurities,
        }
    }

    /// The module's own sources.
    pub fn sources(&self) -> &Sources {
        &self.chain[self.chain.len() - 1]
    }

    /// Whether every required case passed, and there is no error that costs none.
    pub fn passes(&self) -> bool {
        self.unfinished().is_none() && self.stray_error().is_none()
    }

    /// An error in the module that is no exercise's, such as one in a helper that nothing calls.
    pub fn stray_error(&self) -> Option<&CompileError> {
        self.own_errors().find(|error| error.exercises.is_empty())
    }

    /// The first error that is in the way of these exercises.
    pub fn first_error(&self) -> Option<&CompileError> {
        let blockers = || self.exercises.iter().flat_map(ExerciseReport::blockers);
        let costs = |error: &CompileError, id: &str| error.exercises.contains(id);
        self.errors.iter().find(|error| {
            (error.module == self.module.id && error.exercises.is_empty())
                || self
                    .exercises
                    .iter()
                    .any(|report| costs(error, &report.exercise.id))
                || blockers().any(|blocker| match &blocker.exercise {
                    Some(id) => costs(error, id),
                    None => !blocker.compiles && blocker.module == error.module,
                })
        })
    }

    pub fn own_errors(&self) -> impl Iterator<Item = &CompileError> {
        (self.errors.iter()).filter(|error| error.module == self.module.id)
    }

    /// The error that this exercise fails for.
    pub fn error_of(&self, id: &str) -> Option<&CompileError> {
        self.errors
            .iter()
            .find(|error| error.exercises.contains(id))
    }

    /// The first required exercise that does not pass.
    pub fn unfinished(&self) -> Option<&ExerciseReport<'c>> {
        self.exercises
            .iter()
            .find(|report| report.required && report.outcome() != Outcome::Passed)
    }

    pub fn passed(&self) -> impl DoubleEndedIterator<Item = &'c Exercise> {
        let passing = (self.exercises.iter()).filter(|it| it.outcome() == Outcome::Passed);
        passing.map(|report| report.exercise)
    }

    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.exercises.iter().flat_map(|report| &report.verdicts)
    }
}

impl ExerciseReport<'_> {
    /// The most pressing outcome among its cases. With no case it has failed.
    pub fn outcome(&self) -> Outcome {
        let has = |outcome: &Outcome| {
            self.verdicts
                .iter()
                .any(|verdict| verdict.outcome() == *outcome)
        };
        let pressing = [
            Outcome::Failed,
            Outcome::Todo,
            Outcome::Blocked,
            Outcome::Passed,
        ];
        pressing.into_iter().find(has).unwrap_or(Outcome::Failed)
    }

    /// What its blocked cases wait for, one entry a case.
    pub fn blockers(&self) -> impl Iterator<Item = &Blocker> {
        self.verdicts
            .iter()
            .filter_map(|verdict| match &verdict.judgement {
                Judgement::Blocked(blocker) => Some(blocker),
                _ => None,
            })
    }
}

impl Totals {
    pub fn of<'v>(verdicts: impl IntoIterator<Item = &'v Verdict>) -> Totals {
        let mut totals = Totals::default();
        for verdict in verdicts {
            *match verdict.outcome() {
                Outcome::Passed => &mut totals.passed,
                Outcome::Failed => &mut totals.failed,
                Outcome::Todo => &mut totals.todo,
                Outcome::Blocked => &mut totals.blocked,
            } += 1;
        }
        totals
    }

    pub fn all(&self) -> usize {
        self.passed + self.failed + self.todo + self.blocked
    }
}
