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
    return effect(Op::LoadBest).map(|answer: Answer| {
        return answer.number();
    });
}

/// Exercise 10.7: a program that asks for one `SaveBest` and ends with `()`.
pub fn save_best(score: u32) -> Io<()> {
    let op = Op::SaveBest { score: score };
    return effect(op).map(|_answer: Answer| {
        return ();
    });
}

/// Exercise 10.7: `m07::trace`, in a pretend world that has a best score.
///
/// Every `LoadBest` is answered with `Number(best)`. A `SaveBest` is listed
/// like any other operation, and does not change that answer.
pub fn trace_with<A>(io: Io<A>, seed: u32, best: u32) -> (A, Vec<Op>) {
    let mut ops: Vec<Op> = Vec::new();
    let mut current = io;
    loop {
        match current {
            Io::Pure(value) => {
                return (value, ops);
            }
            Io::Effect(op, rest) => {
                let mut answer = Answer::Done;
                if op == Op::RandomSeed {
                    answer = Answer::Number(seed);
                } else if op == Op::LoadBest {
                    answer = Answer::Number(best);
                }
                ops.push(op);
                current = rest(answer);
            }
        }
    }
}

/// Exercise 10.7: `m09::play`, tracing the program and its drawings with `trace_with`.
pub fn play_with(program: Program, seed: u32, best: u32, events: &[Event]) -> Vec<Vec<Op>> {
    let mut result: Vec<Vec<Op>> = Vec::new();
    let mut stream = trace_with(program, seed, best).0;
    for i in 0..events.len() {
        let step = stream.step(&events[i]);
        for j in 0..step.0.len() {
            let traced = trace_with(step.0[j].clone(), seed, best);
            result.push(traced.1);
        }
        stream = step.1;
    }
    return result;
}

/// Exercise 10.7: an interpreter for a platform that has storage.
///
/// `LoadBest` answers with the stored score, as a `Number`. `SaveBest` stores
/// its score and answers `Done`. The rest is left to `m09::perform`.
pub fn perform_with_storage<P: Platform + Storage>(op: &Op, platform: &mut P) -> Answer {
    if *op == Op::LoadBest {
        let best = platform.load_best();
        return Answer::Number(best);
    }
    if let Op::SaveBest { score } = op {
        platform.save_best(*score);
        return Answer::Done;
    }
    return perform(op, platform);
}
