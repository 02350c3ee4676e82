//! The fixture functions of `shrink`, `edits` and `for_all`.
//!
//! The order of search and the edits are the student's own, so each result holds
//! only what every right answer agrees on.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt::Debug;

use m12::*;
use probe::law::ensure;
use probe::{Input, refuse};
use serde::{Deserialize, Serialize};

use super::library::seeds;

/// How many seeds may stop short of a minimum.
const SPARE_SEEDS: usize = 5;

fn number() -> Gen<u32> {
    between(0, 1000)
}

fn plain_edits(tape: &[u32], at: usize) -> Vec<Tape> {
    [deletions(tape, at), lowerings(tape, at)].concat()
}

/// Shrinks the input's `items`, as a value of `list(5, number())`, with the plain edits.
fn shrink_items(input: &Input, holds: impl Fn(&Vec<u32>) -> bool) -> Tape {
    let items: Vec<u32> = input.get("items");
    if holds(&items) {
        refuse("input.items is no counterexample: it keeps under input.limit".into());
    }
    let tape = items.iter().flat_map(|&item| [5, item]).chain([0]);
    shrink(&list(5, number()), tape.collect(), plain_edits, holds)
}

pub fn shrink_list(input: &Input) -> Tape {
    let limit: u32 = input.get("limit");
    shrink_items(input, |items| items.iter().all(|&item| item < limit))
}

#[derive(Serialize)]
pub struct Shrunk<A> {
    value: A,
    tape: Tape,
}

pub fn shrink_with(input: &Input) -> Shrunk<Vec<u32>> {
    let (tape, candidates): (Tape, Vec<Tape>) = (input.get("tape"), input.get("candidates"));
    let (items, end) = tape.as_chunks();
    let is_item = |item: &[u32; 2]| matches!(item, [1..=5, 0..=9]);
    if items.is_empty() || !items.iter().all(is_item) || end != [0] {
        refuse("input.tape is not the tape of a list of one or more digits".into());
    }
    let asked = Cell::new(0);
    let offer = |_: &[u32], _| {
        asked.set(asked.get() + 1);
        let complaint = "shrink asked for edits 1,000 times, though they are always the same: it goes round in circles";
        ensure(asked.get() < 1000, complaint);
        candidates.clone()
    };
    let digits = list(5, between(0, 9));
    let tape = shrink(&digits, tape, offer, Vec::is_empty);
    let (value, _) = digits.replay(tape.clone());
    Shrunk { value, tape }
}

pub fn shrink_pair(input: &Input) -> Shrunk<(u32, u32)> {
    let [a, b, gap]: [u32; 3] = ["a", "b", "gap"].map(|key| input.get(key));
    let holds = |&(a, b): &(u32, u32)| a < b + gap;
    if holds(&(a, b)) {
        refuse("input.a is under input.b plus input.gap, so it is no counterexample".into());
    }
    let pairs = pair(number(), number());
    let tape = shrink(&pairs, vec![a, b], lowerings, holds);
    let (value, _) = pairs.replay(tape.clone());
    Shrunk { value, tape }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sum {
    sum: u32,
    /// A failing list that one more edit reaches.
    still_simpler: Option<Vec<u32>>,
}

pub fn shrink_sum(input: &Input) -> Sum {
    let (lists, limit): (_, u32) = (list(5, number()), input.get("limit"));
    let holds = |items: &Vec<u32>| items.iter().sum::<u32>() < limit;
    let shrunk = shrink_items(input, holds);
    let better = (0..shrunk.len())
        .flat_map(|at| plain_edits(&shrunk, at))
        .map(|candidate| lists.replay(candidate))
        .find(|(items, read)| is_simpler(read, &shrunk) && !holds(items));
    Sum {
        sum: lists.replay(shrunk).0.iter().sum(),
        still_simpler: better.map(|(items, _)| items),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Offered {
    nothing_simpler_at: Vec<usize>,
}

pub fn offered(input: &Input) -> Offered {
    let tape: Tape = input.get("tape");
    let is_stuck = |&at: &usize| {
        let useful = edits(&tape, at)
            .iter()
            .any(|edited| is_simpler(edited, &tape));
        tape[at] > 0 && !useful
    };
    Offered {
        nothing_simpler_at: (0..tape.len()).filter(is_stuck).collect(),
    }
}

/// A generator with a false claim about it.
#[derive(Clone, Copy, Deserialize)]
pub enum Problem {
    ThreeDistinct,
    OwnReverse,
    LengthFirst,
    EqualPair,
    NestedLists,
}

/// Where shrinking ends: at the minimum, unless too many seeds are stuck.
#[derive(Serialize)]
pub struct Minimum {
    /// The length of each innermost list.
    lengths: Vec<usize>,
    /// What those lists hold, unless the problem leaves that free.
    numbers: Option<Vec<u32>>,
    pub stuck: Option<Stuck>,
}

/// How many seeds missed the minimum, and the shortest tape that one ended on.
#[derive(Serialize)]
pub struct Stuck {
    pub seeds: usize,
    pub tape: Tape,
    #[serde(skip)]
    pub value: String,
}

pub fn minimum(problem: Problem, count: u32) -> Minimum {
    let flat = |items: &Vec<u32>| vec![items.clone()];
    match problem {
        Problem::ThreeDistinct => {
            let holds = |items: &Vec<u32>| BTreeSet::from_iter(items).len() < 3;
            let found = shrunk(
                list(5, number()),
                count,
                holds,
                |items| items.len() == 3,
                flat,
            );
            Minimum {
                numbers: None,
                ..found
            }
        }
        Problem::OwnReverse => shrunk(
            list(5, number()),
            count,
            |items| items.iter().eq(items.iter().rev()),
            |items| items == &[0, 1],
            flat,
        ),
        Problem::LengthFirst => shrunk(
            between(1, 100).and_then(|length| list_of(length, number())),
            count,
            |items| items.iter().all(|&item| item < 900),
            |items| items == &[900],
            flat,
        ),
        Problem::EqualPair => shrunk(
            pairs(),
            count,
            small_or_unequal,
            |&both| both == (10, 10),
            |&(a, b)| vec![vec![a, b]],
        ),
        Problem::NestedLists => shrunk(
            list(3, list(3, between(0, 9))),
            count,
            |lists| lists.iter().map(Vec::len).sum::<usize>() <= 10,
            |lists| lists == &[[0; 11]],
            Vec::clone,
        ),
    }
}

fn pairs() -> Gen<(u32, u32)> {
    pair(between(1, 50), between(1, 50))
}

fn small_or_unequal(&(a, b): &(u32, u32)) -> bool {
    a < 10 || a != b
}

fn counterexample<A: 'static>(
    generator: &Gen<A>,
    seed: u32,
    holds: impl Fn(&A) -> bool,
) -> (A, Tape) {
    let mut samples = seeds(seed).take(1000).map(|seed| generator.sample(seed));
    let found = samples.find(|(value, _)| !holds(value));
    let complaint = "1,000 samples held no counterexample: look again at your generators";
    ensure(found.is_some(), complaint);
    found.expect("it was just checked")
}

fn shrunk<A: Debug + 'static>(
    generator: Gen<A>,
    count: u32,
    holds: fn(&A) -> bool,
    is_least: fn(&A) -> bool,
    lists: fn(&A) -> Vec<Vec<u32>>,
) -> Minimum {
    let (hits, misses): (Vec<_>, Vec<_>) = (0..count)
        .map(|seed| counterexample(&generator, seed, holds).1)
        .map(|tape| generator.replay(shrink(&generator, tape, edits, holds)))
        .partition(|(value, _)| !holds(value) && is_least(value));
    let is_stuck = misses.len() > SPARE_SEEDS;
    let shown = if is_stuck { &misses } else { &hits };
    let shortest = shown.iter().min_by_key(|(_, tape)| tape.len());
    let (value, tape) = shortest.expect("there are more seeds than may miss");
    Minimum {
        lengths: lists(value).iter().map(Vec::len).collect(),
        numbers: Some(lists(value).concat()),
        stuck: is_stuck.then(|| Stuck {
            seeds: misses.len(),
            tape: tape.clone(),
            value: format!("{value:?}"),
        }),
    }
}

#[derive(Serialize)]
pub struct Tried {
    tried: Vec<u32>,
    failure: Option<Failure<u32>>,
}

pub fn for_all_tries(input: &Input) -> Tried {
    let tried = RefCell::new(Vec::new());
    let numbers = between(0, input.get("high"));
    let failure = for_all(&numbers, input.get("runs"), input.get("seed"), |&n| {
        tried.borrow_mut().push(n);
        true
    });
    Tried {
        tried: tried.take(),
        failure,
    }
}

pub fn for_all_lists(input: &Input) -> Option<Failure<Vec<u32>>> {
    let limit: u32 = input.get("limit");
    for_all(
        &list(5, number()),
        input.get("runs"),
        input.get("seed"),
        |items| items.iter().all(|&item| item < limit),
    )
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PairFailure {
    seed: u32,
    original: (u32, u32),
    shrunk_with_all_edits: bool,
}

pub fn for_all_pairs(input: &Input) -> Option<PairFailure> {
    let (pairs, seed) = (pairs(), input.get("seed"));
    let failure = for_all(&pairs, 1000, seed, small_or_unequal)?;
    let (_, tape) = counterexample(&pairs, seed, small_or_unequal);
    let (shrunk, _) = pairs.replay(shrink(&pairs, tape, edits, small_or_unequal));
    Some(PairFailure {
        seed: failure.seed,
        original: failure.original,
        shrunk_with_all_edits: failure.shrunk == shrunk,
    })
}
