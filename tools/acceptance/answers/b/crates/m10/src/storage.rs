//! A new effect, from end to end: its programs, its tests and its interpreter.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m07::{Answer, Io, Op, effect, run};
use m08::Event;
use m09::{Platform, Program, perform};

/// Somewhere to keep the best score between runs.
pub trait Storage {
    /// The stored best score, or 0 if there is none.
    fn load_best(&mut self) -> u32;
    /// Stores a best score.
    fn save_best(&mut self, score: u32);
}

/// Exercise 10.7: a program that asks for `LoadBest` and ends with the number.
pub fn load_best() -> Io<u32> {
    effect(Op::LoadBest).map(Answer::number)
}

/// Exercise 10.7: a program that asks for one `SaveBest` and ends with `()`.
pub fn save_best(score: u32) -> Io<()> {
    effect(Op::SaveBest { score }).map(|_| ())
}

/// Exercise 10.7: `m07::trace`, in a pretend world that has a best score.
///
/// Every `LoadBest` is answered with `Number(best)`. A `SaveBest` is listed
/// like any other operation, and does not change that answer.
pub fn trace_with<A>(io: Io<A>, seed: u32, best: u32) -> (A, Vec<Op>) {
    let mut ops = Vec::new();
    let value = run(io, |op| {
        ops.push(op.clone());
        match op {
            Op::RandomSeed => Answer::Number(seed),
            Op::LoadBest => Answer::Number(best),
            Op::Draw { .. } | Op::SaveBest { .. } => Answer::Done,
        }
    });
    (value, ops)
}

/// Exercise 10.7: `m09::play`, tracing the program and its drawings with `trace_with`.
pub fn play_with(program: Program, seed: u32, best: u32, events: &[Event]) -> Vec<Vec<Op>> {
    let (stream, _) = trace_with(program, seed, best);
    stream
        .run(events)
        .into_iter()
        .flatten()
        .map(|drawing| trace_with(drawing, seed, best).1)
        .collect()
}

/// Exercise 10.7: an interpreter for a platform that has storage.
///
/// `LoadBest` answers with the stored score, as a `Number`. `SaveBest` stores
/// its score and answers `Done`. The rest is left to `m09::perform`.
pub fn perform_with_storage<P: Platform + Storage>(op: &Op, platform: &mut P) -> Answer {
    match op {
        Op::LoadBest => Answer::Number(platform.load_best()),
        Op::SaveBest { score } => {
            platform.save_best(*score);
            Answer::Done
        }
        _ => perform(op, platform),
    }
}
