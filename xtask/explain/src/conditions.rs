//! Things that may be true of a trial, in words.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::trial::{Trial, distinct, is_a_point, is_short, listed, one, part, parts, show, tag};

/// A condition lists this many values at most.
const MOST_VALUES: usize = 3;

/// From the least likely to fit by chance to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Plain,
    /// About the right answer, or where a point is.
    Outcome,
    /// It holds of many kinds of input, such as all but one.
    Broad,
    Threshold,
}

pub struct Condition {
    pub words: String,
    pub rank: Rank,
    /// For each trial.
    pub holds: Vec<bool>,
}

/// The words of an exercise's description and code, with no capitals and no underscores.
pub struct Vocabulary(BTreeSet<String>);

/// One part of every trial, where it has that part.
struct Column<'t> {
    name: String,
    values: Vec<Option<&'t Value>>,
}

struct Maker<'f> {
    fails: &'f [bool],
    made: Vec<Condition>,
}

impl Condition {
    pub fn count(&self) -> usize {
        self.holds.iter().filter(|holds| **holds).count()
    }
}

impl Vocabulary {
    pub fn new(text: &str) -> Vocabulary {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        Vocabulary(words.map(squash).collect())
    }

    /// Any argument counts, and a field of one if the field is named, or one of its values that is no everyday word.
    fn covers(&self, path: &str, column: &Column) -> bool {
        let has = |word: &str| self.0.contains(&squash(word));
        let mut values = column.values.iter().flatten();
        let Some((parent, field)) = path.rsplit_once('.') else {
            return true;
        };
        match field {
            "x" | "y" => self.covers(parent, column),
            _ if parent.contains('.') && values.clone().any(|it| it.is_object()) => false,
            _ => {
                has(field) || values.any(|it| it.as_str().is_some_and(|it| it.len() > 5 && has(it)))
            }
        }
    }
}

fn squash(word: &str) -> String {
    word.replace('_', "").to_lowercase()
}

/// Those worth trying, given which trials fail.
pub fn of(trials: &[&Trial], fails: &[bool], known: &Vocabulary) -> Vec<Condition> {
    let mut maker = Maker {
        fails,
        made: Vec::new(),
    };
    let Some(sample) = fails.iter().position(|fails| *fails).map(|at| trials[at]) else {
        return Vec::new();
    };
    let column = |name: String, find: &dyn Fn(&Trial) -> Option<&Value>| Column {
        name,
        values: trials.iter().map(|trial| find(trial)).collect(),
    };
    let inputs = parts(&sample.input).into_iter().filter_map(|(path, _)| {
        let column = column(format!("`{path}`"), &|it| part(&it.input, &path));
        known.covers(&path, &column).then_some(column)
    });
    let inputs = Vec::from_iter(inputs);
    for (at, input) in inputs.iter().enumerate() {
        maker.kinds(input);
        maker.amounts(input);
        maker.contents(input);
        for other in &inputs[..at] {
            maker.equality(other, input);
            maker.membership(other, input);
            maker.membership(input, other);
        }
    }
    for (path, _) in parts(&sample.expected) {
        let after = column(format!("`{path}`"), &|it| part(&it.expected, &path));
        let before = column(String::new(), &|it| part(&it.given, &path));
        let is_wrong = part(&sample.got, &path) != part(&sample.expected, &path);
        maker.changes(&before, &after, is_wrong);
    }
    maker.made
}

/// What sort of thing a value is, if it is one of a few.
fn kind(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some("none (null)".to_owned()),
        Value::Bool(_) | Value::String(_) if is_short(value) => Some(show(value)),
        _ => tag(value).map(one),
    }
}

fn length(value: &Value) -> Option<usize> {
    value.as_array().map(Vec::len)
}

impl Maker<'_> {
    fn add(&mut self, rank: Rank, words: String, holds: impl Iterator<Item = bool>) {
        let holds = Vec::from_iter(holds);
        if holds.contains(&false) {
            self.made.push(Condition { words, rank, holds });
        }
    }

    fn test(&mut self, rank: Rank, column: &Column, words: &str, test: impl Fn(&Value) -> bool) {
        let holds = column.values.iter().map(|value| value.is_some_and(&test));
        self.add(rank, format!("{} {words}", column.name), holds);
    }

    /// Its values in the trials that fail, or in those that do not.
    fn among<'t>(&self, column: &Column<'t>, failing: bool) -> Vec<&'t Value> {
        let each = column.values.iter().zip(self.fails);
        each.filter_map(|(value, fails)| value.filter(|_| *fails == failing))
            .collect()
    }

    fn kinds(&mut self, column: &Column) {
        let [failing, passing] = [true, false].map(|side| self.among(column, side));
        let kinds = |values: &[&Value]| distinct(values.iter().filter_map(|value| kind(value)));
        let is_among =
            |all: &[String], value: &Value| kind(value).is_some_and(|it| all.contains(&it));
        let (bad, good) = (kinds(&failing), kinds(&passing));
        let is_everywhere = !column.values.contains(&None);
        match (bad.len(), good.len()) {
            (0, _) => {}
            (1, _) => self.test(Rank::Plain, column, &format!("is {}", bad[0]), |it| {
                is_among(&bad, it)
            }),
            (_, 1) if is_everywhere && passing.len() > 1 => {
                let words = format!("is not {}", good[0]);
                self.test(Rank::Broad, column, &words, |it| !is_among(&good, it));
            }
            // Every failure has some value, so a list of them all may say nothing.
            (2..=MOST_VALUES, _) => {
                let are_repeated = failing.len() >= 2 * bad.len();
                let rank = if are_repeated {
                    Rank::Broad
                } else {
                    Rank::Threshold
                };
                let words = format!("is {}", listed(&bad, "or"));
                self.test(rank, column, &words, |it| is_among(&bad, it));
            }
            _ => {}
        }
        self.test(Rank::Plain, column, "is empty", |it| length(it) == Some(0));
        // Nearly any mistake is right on an empty list.
        if passing.len() > 2 {
            self.test(Rank::Broad, column, "is not empty", |it| {
                length(it) > Some(0)
            });
        }
    }

    fn amounts(&mut self, column: &Column) {
        let is_an_argument = !column.name.contains('.');
        let zero = if is_an_argument {
            Rank::Plain
        } else {
            Rank::Threshold
        };
        self.test(zero, column, "is 0", |it| *it == 0);
        self.test(zero.max(Rank::Broad), column, "is not 0", |it| {
            it.is_number() && *it != 0
        });
        self.test(zero, column, "is negative", |it| {
            it.as_i64().is_some_and(i64::is_negative)
        });
        let failing = self.among(column, true);
        let numbers = || failing.iter().filter_map(|value| value.as_i64());
        if let (Some(least), Some(most)) = (numbers().min(), numbers().max()) {
            let (above, below) = (format!("is {least} or more"), format!("is {most} or less"));
            self.test(Rank::Threshold, column, &above, |it| {
                it.as_i64() >= Some(least)
            });
            self.test(Rank::Threshold, column, &below, |it| {
                it.as_i64().is_some_and(|number| number <= most)
            });
        }
        self.test(Rank::Broad, column, "has one item", |it| {
            length(it) == Some(1)
        });
        self.test(Rank::Broad, column, "has several items", |it| {
            length(it) > Some(1)
        });
    }

    fn contents(&mut self, column: &Column) {
        fn tags(list: &Value) -> impl Iterator<Item = &str> {
            list.as_array().into_iter().flatten().filter_map(tag)
        }
        let sample = self.among(column, true).into_iter().take(1);
        for wanted in distinct(sample.flat_map(tags)) {
            let words = format!("has {}", one(wanted));
            self.test(Rank::Broad, column, &words, |list| {
                tags(list).any(|it| it == wanted)
            });
        }
    }

    fn pairwise(
        &mut self,
        rank: Rank,
        [a, b]: [&Column; 2],
        words: String,
        test: fn(&Value, &Value) -> bool,
    ) {
        let both = a.values.iter().zip(&b.values);
        let holds = both.map(|(a, b)| a.zip(*b).is_some_and(|(a, b)| test(a, b)));
        self.add(rank, words, holds);
    }

    fn equality(&mut self, a: &Column, b: &Column) {
        // Parts that are never equal are not of one kind. Numbers are equal by chance too often.
        let mut both = a
            .values
            .iter()
            .zip(&b.values)
            .filter_map(|(a, b)| a.zip(*b));
        if both.any(|(a, b)| a == b && (a.is_string() || is_a_point(a))) {
            let words = |end: &str| format!("{} and {} {end}", a.name, b.name);
            self.pairwise(Rank::Broad, [a, b], words("are equal"), |a, b| a == b);
            self.pairwise(Rank::Broad, [a, b], words("differ"), |a, b| a != b);
        }
    }

    fn membership(&mut self, point: &Column, list: &Column) {
        let has = |column: &Column, test: fn(&Value) -> bool| {
            column.values.iter().flatten().any(|value| test(value))
        };
        if !has(point, is_a_point) || !has(list, |it| it.get(0).is_some_and(is_a_point)) {
            return;
        }
        let words = |middle: &str| format!("{} is {middle} {}", point.name, list.name);
        self.pairwise(Rank::Outcome, [point, list], words("in"), |point, list| {
            list.as_array().is_some_and(|items| items.contains(point))
        });
        self.pairwise(
            Rank::Outcome,
            [point, list],
            words("first in"),
            |point, list| list.get(0) == Some(point),
        );
        self.pairwise(
            Rank::Outcome,
            [point, list],
            words("last in"),
            |point, list| list.as_array().and_then(|items| items.last()) == Some(point),
        );
    }

    /// That a part which is wrong should have changed is no news.
    fn changes(&mut self, before: &Column, after: &Column, is_wrong: bool) {
        let both = || before.values.iter().zip(&after.values);
        let changes = || both().map(|(a, b)| a.is_some() && b.is_some() && a != b);
        let becomes = distinct(self.among(after, true).into_iter().map(kind));
        if let [Some(value)] = &becomes[..] {
            let is_it = after
                .values
                .iter()
                .map(|it| it.and_then(kind).as_ref() == Some(value));
            let holds = changes().zip(is_it).map(|(a, b)| a && b);
            let words = format!("{} should become {value}", after.name);
            self.add(Rank::Outcome, words, holds);
        } else if !is_wrong && !after.values.iter().flatten().any(|it| it.is_object()) {
            let words = format!("{} should change", after.name);
            self.add(Rank::Outcome, words, changes());
        }
    }
}
