//! Checks of the typed programs: 7b.5 to 7b.7.

use std::cell::Cell;
use std::rc::Rc;

use m07::{Answer, Op};
use m07b::*;
use probe::law::{Dice, ensure, on_stack, same};
use probe::{Input, laws, memory};
use serde::Serialize;

use super::STACK_KIB;
use super::scripts::{Script, World};
use super::trees::{evaluate, safe};
use super::world::{self, Run, counting, ran, save};

pub const LAWS: &[(&str, fn())] = laws![
    a_program_can_be_run_twice,
    monad_laws,
    traces_equal_those_of_m07,
    a_million_left_nested_binds,
    a_million_right_nested_binds,
    a_million_binds_dropped_unrun,
    a_million_thens_dropped_unrun,
    a_million_deep_recursion,
];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Deferred {
    calls_while_building: u32,
    calls_while_running: u32,
    runs: Vec<Run<u32>>,
}

/// Defers the input's program and runs it, counting the calls of `make`.
pub fn deferred(input: &Input) -> Deferred {
    let script: Script = input.get("program");
    let calls = Rc::new(Cell::new(0));
    let counter = Rc::clone(&calls);
    let program = defer(move || {
        counter.set(counter.get() + 1);
        safe(script.clone())
    })
    .into_program();
    let calls_while_building = calls.take();
    let once = |_| World::of(input).watch(|world| reveal(&evaluate(&program, world)));
    let runs = (0..input.get::<u32>("runs")).map(once).collect();
    Deferred {
        calls_while_building,
        calls_while_running: calls.get(),
        runs,
    }
}

const MILLION: u32 = 1_000_000;

fn observe<A: Clone + 'static>(io: SafeIo<A>) -> Run<A> {
    let mut ops = Vec::new();
    let value = run(io, counting(&mut ops));
    Run { ops, value }
}

/// The twin of `world::saves`.
fn saves(n: u32) -> SafeIo<u32> {
    effect(save(n)).map(move |answer| n * 10 + answer.number())
}

fn a_program_can_be_run_twice() {
    let program = effect(Op::RandomSeed);
    for copy in [program.clone(), program] {
        same(
            "effect(RandomSeed), answered with Number(1)",
            observe(copy),
            ran(&[Op::RandomSeed], Answer::Number(1)),
        );
    }
}

fn monad_laws() {
    let (f, g) = (|n: u32| saves(n + 1), |n: u32| saves(n * 2));
    same(
        "pure(a).and_then(f) against f(a)",
        observe(SafeIo::pure(3).and_then(f)),
        observe(f(3)),
    );
    same(
        "m.and_then(pure) against m",
        observe(saves(1).and_then(SafeIo::pure)),
        observe(saves(1)),
    );
    same(
        "m.and_then(f).and_then(g) against m.and_then(|a| f(a).and_then(g))",
        observe(saves(1).and_then(f).and_then(g)),
        observe(saves(1).and_then(move |a| f(a).and_then(g))),
    );
}

/// One random program, built both ways.
fn twins(dice: &mut Dice, depth: u32) -> (SafeIo<u32>, m07::Io<u32>) {
    let n = dice.below(9) as u32;
    if depth == 0 {
        return match n % 3 {
            0 => (SafeIo::pure(n), m07::Io::Pure(n)),
            _ => (saves(n), world::saves(n)),
        };
    }
    let (safe, plain) = twins(dice, depth - 1);
    match dice.below(3) {
        0 => (safe.map(move |x| x + n), plain.map(move |x| x + n)),
        1 => (safe.and_then(saves), plain.and_then(world::saves)),
        _ => {
            let (safe_next, plain_next) = twins(dice, depth - 1);
            (safe.then(safe_next), plain.then(plain_next))
        }
    }
}

fn traces_equal_those_of_m07() {
    let mut dice = Dice::new(7);
    for depth in (0..40).map(|round| 1 + round / 10) {
        let (safe, plain) = twins(&mut dice, depth);
        let context =
            format!("A mixture of map, and_then and then, {depth} deep, against the same in M07");
        same(&context, observe(safe), world::observe(plain));
    }
}

fn left_nested(height: u32) -> SafeIo<u32> {
    (0..height).fold(saves(0), |below, _| below.and_then(|n| SafeIo::pure(n + 1)))
}

fn a_million_left_nested_binds() {
    let got = on_stack(STACK_KIB, || observe(left_nested(MILLION)));
    same(
        "A million binds that each add one, on a base that ends with 1",
        got,
        ran(&[save(0)], MILLION + 1),
    );
}

fn a_million_right_nested_binds() {
    fn count_up(n: u32) -> SafeIo<u32> {
        match n {
            MILLION => SafeIo::pure(n),
            _ => SafeIo::pure(n + 1).and_then(count_up),
        }
    }
    same(
        "Counting to a million, one bind at a time",
        on_stack(STACK_KIB, || observe(count_up(0))),
        ran(&[], MILLION),
    );
}

fn dropped_unrun(build: fn() -> SafeIo<u32>) {
    on_stack(STACK_KIB, || {
        let before = memory::live();
        drop(build());
        ensure(
            memory::live() < before + 100_000,
            "The dropped program was not freed.",
        );
    });
}

fn a_million_binds_dropped_unrun() {
    dropped_unrun(|| left_nested(MILLION));
}

fn a_million_thens_dropped_unrun() {
    dropped_unrun(|| {
        let step = saves(1);
        (0..MILLION).fold(saves(0), |rest, _| step.clone().then(rest))
    });
    dropped_unrun(|| {
        let step = saves(1);
        (0..MILLION).fold(saves(0), |rest, _| rest.then(step.clone()))
    });
}

fn a_million_deep_recursion() {
    let got = on_stack(STACK_KIB, || {
        let mut saved = 0;
        let sum = run(count_down(MILLION), |_| {
            saved += 1;
            Answer::Done
        });
        (saved, sum)
    });
    same(
        "The number of saves, and the sum, of count_down(1_000_000)",
        got,
        (MILLION, 500_000_500_000_u64),
    );
}
