//! The laws of the library, and the tapes and seeds that checks try.

use m04::next_random;
use m12::*;
use probe::law::{Dice, ensure, same};
use probe::laws;

use super::shrinking::{Problem, minimum};

pub const LAWS: &[(&str, fn())] = laws![
    generators_obey_the_monad_laws,
    a_list_with_its_length_first_shrinks_to_900,
    nested_lists_shrink_to_eleven_zeros,
];

/// Short tapes of small, large and extreme choices.
pub fn tapes(count: usize) -> impl Iterator<Item = Tape> {
    let mut dice = Dice::new(12);
    (0..count).map(move |_| {
        (0..dice.below(16))
            .map(|_| match dice.below(8) {
                0 => u32::MAX,
                1 => dice.below(2000) as u32,
                _ => dice.below(6) as u32,
            })
            .collect()
    })
}

/// The seeds of `for_all`'s runs.
pub fn seeds(first: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(first), |&seed| Some(next_random(seed).value))
}

/// A source that has been used once, and has one choice waiting.
fn source(seed: u32) -> Source {
    Source {
        tape: vec![7, seed % 5],
        used: 1,
        seed: Some(seed),
    }
}

pub fn choices(n: u32) -> Gen<u32> {
    Gen::new(move |source| choose(n, source))
}

fn generators_obey_the_monad_laws() {
    let f = |n: u32| choices(n + 10);
    let g = |n: u32| choices(3 * n + 100);
    for seed in 0..20 {
        let run = |generator: Gen<u32>| generator.run(source(seed));
        let (got, expected) = (run(Gen::pure(4).and_then(f)), run(f(4)));
        same("pure(a).and_then(f) against f(a)", got, expected);
        let (got, expected) = (run(f(0).and_then(Gen::pure)), run(f(0)));
        same("m.and_then(pure) against m", got, expected);

        let (first, rest) = choose(10, source(seed));
        let (second, rest) = choose(first + 10, rest);
        let by_hand = choose(3 * second + 100, rest);
        let got = run(f(0).and_then(f).and_then(g));
        same(
            "m.and_then(f).and_then(g) against three calls of choose",
            got,
            &by_hand,
        );
        let got = run(f(0).and_then(move |n| f(n).and_then(g)));
        same(
            "m.and_then(|a| f(a).and_then(g)) against three calls of choose",
            got,
            &by_hand,
        );
    }
}

fn reaches_the_minimum(problem: Problem) {
    if let Some(stuck) = minimum(problem, 100).stuck {
        let complaint = format!(
            "{} of 100 seeds reached the minimum, and 95 must. One stopped at {}, whose tape is {:?}",
            100 - stuck.seeds,
            stuck.value,
            stuck.tape
        );
        ensure(false, &complaint);
    }
}

fn a_list_with_its_length_first_shrinks_to_900() {
    reaches_the_minimum(Problem::LengthFirst);
}

fn nested_lists_shrink_to_eleven_zeros() {
    reaches_the_minimum(Problem::NestedLists);
}
