//! Things that may be true of a trial, in words.

use serde_json::Value;

use crate::trial::{Trial, distinct, is_a_point, is_short, listed, one, part, parts, show, tag};

/// A condition lists this many values at most.
const MOST_VALUES: usize = 3;
/// A longer list is not searched for items.
const MOST_ITEMS: usize = 200;

/// From the least likely to fit by chance to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Plain,
    /// About the right answer.
    Outcome,
    Relation,
    Threshold,
}

pub struct Condition {
    pub words: String,
    pub rank: Rank,
    /// For each trial.
    pub holds: Vec<bool>,
}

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

/// Those worth trying, given which trials fail.
pub fn of(trials: &[&Trial], fails: &[bool]) -> Vec<Condition> {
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
    let inputs = parts(&sample.input).into_iter();
    let inputs = inputs.map(|(path, _)| column(format!("`{path}`"), &|it| part(&it.input, &path)));
    let inputs = Vec::from_iter(inputs);
    for (at, input) in inputs.iter().enumerate() {
        maker.kinds(input, Rank::Plain);
        maker.amounts(input);
        maker.contents(input);
        for other in &inputs[..at] {
            maker.relations(other, input);
            maker.membership(other, input);
            maker.membership(input, other);
        }
    }
    let whole = column("the right answer".to_owned(), &|it| Some(&it.expected));
    maker.kinds(&whole, Rank::Outcome);
    for (path, _) in parts(&sample.expected) {
        let after = column(format!("`{path}`"), &|it| part(&it.expected, &path));
        let before = column(String::new(), &|it| part(&it.given, &path));
        maker.changes(&before, &after);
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

    fn kinds(&mut self, column: &Column, rank: Rank) {
        let [failing, passing] = [true, false].map(|side| self.among(column, side));
        let kinds = |values: &[&Value]| distinct(values.iter().filter_map(|value| kind(value)));
        let (bad, good) = (kinds(&failing), kinds(&passing));
        let is_among =
            |all: &[String], value: &Value| kind(value).is_some_and(|it| all.contains(&it));
        let spared = Vec::from_iter(good.into_iter().filter(|kind| !bad.contains(kind)));
        if bad.len() != 1 && spared.len() == 1 {
            let words = format!("is not {}", spared[0]);
            self.test(rank, column, &words, |value| !is_among(&spared, value));
        } else if (1..=MOST_VALUES).contains(&bad.len()) {
            // Every failure has some value, so a list of them all says little.
            let is_a_list = bad.len() > 1 && failing.len() < 2 * bad.len();
            let rank = if is_a_list { Rank::Threshold } else { rank };
            let words = format!("is {}", listed(&bad, "or"));
            self.test(rank, column, &words, |value| is_among(&bad, value));
        }
        let length = |value: &Value| value.as_array().map(Vec::len);
        self.test(rank, column, "is empty", |it| length(it) == Some(0));
        self.test(rank, column, "is not empty", |it| length(it) > Some(0));
    }

    fn amounts(&mut self, column: &Column) {
        let failing = self.among(column, true);
        self.test(Rank::Relation, column, "is 0", |it| *it == 0);
        self.test(Rank::Relation, column, "is not 0", |it| {
            it.is_number() && *it != 0
        });
        self.test(Rank::Plain, column, "is negative", |it| {
            it.as_i64().is_some_and(i64::is_negative)
        });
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
        let length = |value: &Value| value.as_array().map(Vec::len);
        self.test(Rank::Relation, column, "has one item", |it| {
            length(it) == Some(1)
        });
        if let Some(least @ 2..) = failing.iter().filter_map(|it| length(it)).min() {
            let rank = [Rank::Relation, Rank::Threshold][usize::from(least > 2)];
            let words = format!("has {least} items or more");
            self.test(rank, column, &words, |it| length(it) >= Some(least));
        }
    }

    fn contents(&mut self, column: &Column) {
        fn items(value: &Value) -> &[Value] {
            let items = value.as_array().filter(|items| items.len() <= MOST_ITEMS);
            items.map_or(&[], Vec::as_slice)
        }
        let Some(sample) = self.among(column, true).first().map(|it| items(it)) else {
            return;
        };
        for wanted in distinct(sample.iter().filter_map(kind)) {
            let has = |list: &Value| {
                items(list)
                    .iter()
                    .any(|it| kind(it).as_ref() == Some(&wanted))
            };
            self.test(Rank::Relation, column, &format!("has {wanted}"), has);
        }
        if sample.first().is_some_and(|item| kind(item).is_none()) {
            self.test(Rank::Relation, column, "has an item twice", |list| {
                distinct(items(list)).len() < items(list).len()
            });
        }
    }

    fn pairwise(
        &mut self,
        a: &Column,
        b: &Column,
        words: String,
        test: fn(&Value, &Value) -> bool,
    ) {
        let both = a.values.iter().zip(&b.values);
        let holds = both.map(|(a, b)| a.zip(*b).is_some_and(|(a, b)| test(a, b)));
        self.add(Rank::Relation, words, holds);
    }

    fn relations(&mut self, a: &Column, b: &Column) {
        let both = a.values.iter().zip(&b.values);
        let mut both = both.filter_map(|(a, b)| a.zip(*b));
        // Parts that are never equal are not of one kind. Numbers are equal by chance too often.
        let is_comparable = |(a, b): (&Value, &Value)| a == b && !a.is_boolean() && *a != 0;
        let is_a_number = a.values.iter().flatten().any(|value| value.is_number());
        let parent = |name: &str| name.rsplit_once('.').map(|(parent, _)| parent.to_owned());
        let is_a_coordinate = |name: &str| name.ends_with(".x`") || name.ends_with(".y`");
        let are_siblings = parent(&a.name) == parent(&b.name) && !is_a_coordinate(&a.name);
        if !both.any(is_comparable) || (is_a_number && !are_siblings) {
            return;
        }
        let names = format!("{} and {}", a.name, b.name);
        self.pairwise(a, b, format!("{names} are equal"), |a, b| a == b);
        self.pairwise(a, b, format!("{names} differ"), |a, b| a != b);
    }

    fn membership(&mut self, point: &Column, list: &Column) {
        let has = |column: &Column, test: fn(&Value) -> bool| {
            column.values.iter().flatten().any(|value| test(value))
        };
        if !has(point, is_a_point) || !has(list, |it| it.get(0).is_some_and(is_a_point)) {
            return;
        }
        let words = |middle: &str| format!("{} is {middle} {}", point.name, list.name);
        self.pairwise(point, list, words("in"), |point, list| {
            list.as_array().is_some_and(|items| items.contains(point))
        });
        self.pairwise(point, list, words("first in"), |point, list| {
            list.get(0) == Some(point)
        });
        self.pairwise(point, list, words("last in"), |point, list| {
            list.as_array().and_then(|items| items.last()) == Some(point)
        });
    }

    fn changes(&mut self, before: &Column, after: &Column) {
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
        } else if !after.values.iter().flatten().any(|it| it.is_object()) {
            let words = format!("{} should change", after.name);
            self.add(Rank::Outcome, words, changes());
        }
    }
}
