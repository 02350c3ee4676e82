//! The exercises, the cases and the known mistakes that a class trips on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use course::Exercise;
use grader::Graded;
use serde::{Deserialize, Serialize};
use ui::inert;

use super::marked::{Marked, Standing};

const MOST_SHOWN: usize = 5;
const MISTAKE: &str = "mistake";

/// A case that a submission fails, or a known mistake that it makes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slip {
    pub kind: String,
    pub exercise: String,
    pub name: String,
    pub about: String,
}

/// An exercise that some do not pass.
pub struct Hurdle<'c> {
    pub exercise: &'c Exercise,
    standings: BTreeMap<Standing, usize>,
}

/// Each list has the commonest first.
pub struct Trouble<'c> {
    pub hurdles: Vec<Hurdle<'c>>,
    slips: Vec<(Slip, usize)>,
}

/// The wrong answers of a submission. What is unwritten or does not compile says nothing about a case.
pub fn slips(graded: &Graded) -> Vec<Slip> {
    let mut met = BTreeSet::new();
    for report in &graded.reports {
        for wrong in report
            .exercises
            .iter()
            .filter(|it| Standing::of(report, it) == Standing::Wrong)
        {
            let slip = |kind: &str, name: &str, about: &str| Slip {
                kind: kind.to_owned(),
                exercise: wrong.exercise.id.clone(),
                name: name.to_owned(),
                about: about.to_owned(),
            };
            for (verdict, failure) in wrong
                .verdicts
                .iter()
                .filter_map(|verdict| Some((verdict, verdict.failure()?)))
            {
                let kind = if verdict.extra.is_some() {
                    "hidden case"
                } else {
                    "case"
                };
                met.insert(slip(
                    kind,
                    &verdict.name,
                    failure.why.as_deref().unwrap_or_default(),
                ));
                met.extend(
                    failure
                        .mistake
                        .as_ref()
                        .map(|mistake| slip(MISTAKE, &mistake.name, &mistake.explanation)),
                );
            }
        }
    }
    met.into_iter().collect()
}

impl Hurdle<'_> {
    pub fn total(&self) -> usize {
        self.standings.values().sum()
    }

    /// Such as `12 wrong, 3 to do`.
    pub fn reasons(&self) -> String {
        let each = self
            .standings
            .iter()
            .map(|(standing, number)| match standing {
                Standing::Broken => format!("{number} not compiling"),
                _ => format!("{number} {}", standing.name()),
            });
        Vec::from_iter(each).join(", ")
    }
}

impl<'c> Trouble<'c> {
    /// Of the submissions that count.
    pub fn new(exercises: &[&'c Exercise], counted: &[&Marked]) -> Trouble<'c> {
        let hurdle = |(at, &exercise): (usize, &&'c Exercise)| {
            let all = counted
                .iter()
                .filter_map(|marked| marked.standings.get(at).copied());
            Hurdle {
                exercise,
                standings: tally(
                    all.filter(|it| !matches!(it, Standing::Passed | Standing::Absent)),
                ),
            }
        };
        let mut hurdles = Vec::from_iter(
            exercises
                .iter()
                .enumerate()
                .map(hurdle)
                .filter(|hurdle| hurdle.total() > 0),
        );
        // An optional exercise that few attempt holds nobody up.
        hurdles.sort_by_key(|hurdle| (hurdle.exercise.optional, Reverse(hurdle.total())));
        let slips = tally(counted.iter().flat_map(|marked| &marked.slips)).into_iter();
        let mut slips = Vec::from_iter(slips.map(|(slip, number)| (slip.clone(), number)));
        slips.sort_by_key(|(_, number)| Reverse(*number));
        Trouble { hurdles, slips }
    }

    /// The known mistakes, or else the cases.
    pub fn slips(&self, mistakes: bool) -> impl Iterator<Item = &(Slip, usize)> {
        self.slips
            .iter()
            .filter(move |(slip, _)| (slip.kind == MISTAKE) == mistakes)
    }

    /// Kind, exercise, name, submissions and what it is about.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let undone = self.hurdles.iter().flat_map(
            |Hurdle {
                 exercise,
                 standings,
             }| {
                let unanswered = standings
                    .iter()
                    .filter(|(standing, _)| **standing != Standing::Wrong);
                unanswered.map(|(standing, number)| {
                    let (kind, name) = (standing.name().to_owned(), exercise.title.clone());
                    (
                        Slip {
                            kind,
                            exercise: exercise.id.clone(),
                            name,
                            about: String::new(),
                        },
                        *number,
                    )
                })
            },
        );
        let mut all = Vec::from_iter(self.slips.iter().cloned().chain(undone));
        all.sort_by_key(|(_, number)| Reverse(*number));
        let row = |(slip, number): (Slip, usize)| {
            vec![
                slip.kind,
                slip.exercise,
                slip.name,
                number.to_string(),
                slip.about,
            ]
        };
        all.into_iter().map(row).collect()
    }

    pub fn summary(&self) -> String {
        let hurdles = self.hurdles.iter().map(|it| {
            (
                it.total(),
                format!("{} {}: {}", it.exercise.id, it.exercise.title, it.reasons()),
            )
        });
        let slips = |mistakes| {
            self.slips(mistakes)
                .map(|(slip, number)| (*number, format!("{} {}", slip.exercise, slip.name)))
        };
        section("The exercises that most submissions do not pass", hurdles)
            + &section("The cases that most submissions fail", slips(false))
            + &section("The commonest known mistakes", slips(true))
    }
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

fn section(heading: &str, lines: impl Iterator<Item = (usize, String)>) -> String {
    let lines = lines
        .take(MOST_SHOWN)
        .map(|(number, text)| format!("{number:>5}  {}\n", inert(&text)));
    match String::from_iter(lines) {
        lines if lines.is_empty() => lines,
        lines => format!("\n{heading}\n{lines}"),
    }
}
