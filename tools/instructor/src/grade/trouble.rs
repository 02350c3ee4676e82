//! The cases and the known mistakes that a class trips on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use grader::Graded;
use ui::inert;

const MOST_SHOWN: usize = 5;

/// By kind, exercise and name: how many submissions, and what it is about.
#[derive(Default)]
pub struct Trouble(BTreeMap<Key, (usize, String)>);

type Key = (&'static str, String, String);

impl Trouble {
    /// Counts the wrong answers of a submission. What is unwritten or does not compile says nothing about a case.
    pub fn add(&mut self, graded: &Graded) {
        let mut met = BTreeMap::new();
        for report in graded
            .reports
            .iter()
            .filter(|report| report.ran)
            .flat_map(|report| {
                report
                    .exercises
                    .iter()
                    .filter(|it| report.error_of(&it.exercise.id).is_none())
            })
        {
            for (verdict, failure) in report
                .verdicts
                .iter()
                .filter_map(|verdict| Some((verdict, verdict.failure()?)))
            {
                let key = |kind, name: &String| (kind, report.exercise.id.clone(), name.clone());
                let kind = if verdict.extra.is_some() {
                    "hidden case"
                } else {
                    "case"
                };
                met.insert(
                    key(kind, &verdict.name),
                    failure.why.clone().unwrap_or_default(),
                );
                met.extend(
                    failure.mistake.as_ref().map(|mistake| {
                        (key("mistake", &mistake.name), mistake.explanation.clone())
                    }),
                );
            }
        }
        for (key, about) in met {
            self.0.entry(key).or_insert((0, about)).0 += 1;
        }
    }

    /// Kind, exercise, name, submissions and what it is about, the commonest first.
    pub fn rows(&self) -> Vec<[String; 5]> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_by_key(|(_, (submissions, _))| Reverse(*submissions));
        let row = |((kind, exercise, name), (submissions, about)): (&Key, &(usize, String))| {
            [
                (*kind).to_owned(),
                exercise.clone(),
                name.clone(),
                submissions.to_string(),
                about.clone(),
            ]
        };
        entries.into_iter().map(row).collect()
    }

    pub fn summary(&self) -> String {
        let rows = self.rows();
        let section = |heading: &str, mistakes: bool| {
            let listed = rows
                .iter()
                .filter(|[kind, ..]| (kind == "mistake") == mistakes)
                .take(MOST_SHOWN);
            match listed
                .map(|[_, exercise, name, submissions, _]| {
                    format!("{submissions:>5}  {exercise} {}\n", inert(name))
                })
                .collect::<String>()
            {
                lines if lines.is_empty() => lines,
                lines => format!("\n{heading}\n{lines}"),
            }
        };
        section("The cases that most submissions fail", false)
            + &section("The commonest known mistakes", true)
    }
}
