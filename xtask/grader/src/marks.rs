//! What came of marking one submission.

use std::collections::BTreeSet;

use course::{Course, Exercise};
use engine::check::{ExerciseReport, ModuleReport, Totals};
use harness::{Fault, Outcome, Verdict};
use serde::{Deserialize, Serialize};

use crate::Rules;

pub struct Graded<'c> {
    /// One for each module asked for.
    pub reports: Vec<ModuleReport<'c>>,
    pub notes: Vec<Note>,
    /// The index of the submission's version that counts, unless it has none.
    pub version: Option<usize>,
    /// Whether a case or the compiler ran out of time, which a busy machine could explain.
    pub timed_out: bool,
}

/// Something about a submission that its marks do not show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    Refused,
    Empty,
    Layout,
    Absent,
    Borrowed,
    DoesNotCompile,
    TimedOut,
    Edited,
    Impure,
    Outside,
    Hidden,
    Alike,
    Late,
    Adjusted,
    Missing,
    Unknown,
    Twice,
    Ignored,
}

/// Points and a percentage, in hundredths. They are rounded down, so that full marks mean just that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub percent: u64,
    /// For each exercise, in course order.
    pub points: Vec<u64>,
}

impl Note {
    pub fn new(kind: Kind, text: impl Into<String>) -> Note {
        Note {
            kind,
            text: text.into(),
        }
    }
}

impl Kind {
    /// The kind with this name, if it is about a submission's own contents, or about there being none.
    pub fn named(name: &str) -> Option<Kind> {
        use Kind::*;
        let all = [
            Refused,
            Empty,
            Layout,
            Absent,
            Borrowed,
            DoesNotCompile,
            TimedOut,
            Edited,
            Impure,
            Outside,
            Hidden,
            Missing,
        ];
        all.into_iter().find(|kind| kind.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Kind::Refused => "refused",
            Kind::Empty => "empty",
            Kind::Layout => "layout",
            Kind::Absent => "module absent",
            Kind::Borrowed => "earlier fault",
            Kind::DoesNotCompile => "does not compile",
            Kind::TimedOut => "timed out",
            Kind::Edited => "given code edited",
            Kind::Impure => "impure",
            Kind::Outside => "reaches outside",
            Kind::Hidden => "only the open cases",
            Kind::Alike => "alike",
            Kind::Late => "late",
            Kind::Adjusted => "adjusted",
            Kind::Missing => "missing",
            Kind::Unknown => "unknown",
            Kind::Twice => "twice",
            Kind::Ignored => "ignored",
        }
    }
}

impl Rules {
    /// An exercise's weight, times the share of its cases that pass.
    pub fn points(self, report: &ExerciseReport) -> f64 {
        let share = |totals: Totals| totals.passed as f64 / totals.all().max(1) as f64;
        let [open, hidden] = open_and_hidden(report);
        let earned = match (report.outcome(), self.hidden_share) {
            (Outcome::Passed, _) => 1.0,
            _ if self.all_or_nothing => 0.0,
            (_, Some(part)) if hidden.all() > 0 => {
                (1.0 - part) * share(open) + part * share(hidden)
            }
            _ => share(Totals::of(&report.verdicts)),
        };
        report.exercise.weight * earned
    }

    /// The points of the required exercises of these reports.
    pub fn total<'r>(self, reports: impl IntoIterator<Item = &'r ModuleReport<'r>>) -> f64 {
        let exercises = reports.into_iter().flat_map(|report| &report.exercises);
        exercises
            .filter(|report| report.required)
            .map(|report| self.points(report))
            .sum()
    }
}

impl Graded<'_> {
    pub fn exercises(&self) -> impl Iterator<Item = &ExerciseReport<'_>> {
        self.reports.iter().flat_map(|report| &report.exercises)
    }

    /// The points that full marks come to.
    pub fn most(&self) -> f64 {
        most(
            self.exercises()
                .map(|report| (report.exercise, report.required)),
        )
    }

    pub fn marks(&self, rules: Rules) -> Marks {
        Marks {
            percent: Marks::hundredths(100.0 * rules.total(&self.reports) / self.most()),
            points: self
                .exercises()
                .map(|report| Marks::hundredths(rules.points(report)))
                .collect(),
        }
    }
}

impl Marks {
    pub fn hundredths(number: f64) -> u64 {
        // The addition keeps a sum that falls a hair short from losing a hundredth.
        (number * 100.0 + 1e-6) as u64
    }

    /// `87.5`, `100`, `0.33`.
    pub fn text(hundredths: u64) -> String {
        (hundredths as f64 / 100.0).to_string()
    }
}

/// The points that these come to. Each says whether it is required.
pub(crate) fn most<'c>(exercises: impl Iterator<Item = (&'c Exercise, bool)>) -> f64 {
    let required = exercises.filter(|(_, required)| *required);
    required.map(|(exercise, _)| exercise.weight).sum()
}

/// How an exercise's open cases ended, and how its hidden ones did.
pub(crate) fn open_and_hidden(report: &ExerciseReport) -> [Totals; 2] {
    let of = |hidden: bool| {
        report
            .verdicts
            .iter()
            .filter(move |verdict| verdict.extra.is_some() == hidden)
    };
    [false, true].map(|hidden| Totals::of(of(hidden)))
}

/// What compile errors, time-outs and hidden cases have cost.
pub(crate) fn notes_on(course: &Course, report: &ModuleReport) -> Vec<Note> {
    let broken = BTreeSet::from_iter(report.errors.iter().map(|error| &error.module));
    let mut notes = Vec::from_iter(broken.into_iter().filter_map(|id| course.module(id)).map(
        |module| {
            let ids = module.exercises.iter().map(|exercise| exercise.id.as_str());
            let what = match Vec::from_iter(ids.filter(|id| report.error_of(id).is_some()))
                .as_slice()
            {
                [] if report.ran => {
                    "what did not was mended or left out, and every exercise was marked".to_owned()
                }
                all if all.is_empty() || all.len() == module.exercises.len() => {
                    "none of it could be marked".to_owned()
                }
                [one] => {
                    format!("exercise {one} was put back to its stub, and the others were marked")
                }
                some => format!(
                    "exercises {} were put back to their stubs, and the others were marked",
                    some.join(", ")
                ),
            };
            Note::new(
                Kind::DoesNotCompile,
                format!("{} does not compile: {what}", module.id),
            )
        },
    ));
    let ran_out = |verdict: &Verdict| {
        verdict
            .failure()
            .is_some_and(|failure| matches!(failure.fault, Fault::TimedOut { .. }))
    };
    let slow = report
        .exercises
        .iter()
        .filter(|exercise| exercise.verdicts.iter().any(ran_out));
    let slow = Vec::from_iter(slow.map(|exercise| exercise.exercise.id.as_str())).join(", ");
    notes.extend(
        (!slow.is_empty())
            .then(|| Note::new(Kind::TimedOut, format!("a case of {slow} ran out of time"))),
    );
    notes.extend(report.exercises.iter().filter_map(|exercise| {
        let ([open, hidden], id) = (open_and_hidden(exercise), &exercise.exercise.id);
        let text = format!(
            "{id} passes every open case, and fails {} of {} hidden",
            hidden.failed,
            hidden.all()
        );
        (open.passed == open.all() && hidden.failed > 0).then(|| Note::new(Kind::Hidden, text))
    }));
    notes
}
