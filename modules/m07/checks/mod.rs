//! The fixture functions and laws of M07.

mod scripts;
mod world;

use std::rc::Rc;

use m06::Scene;
use m07::*;
use probe::law::{ensure, on_stack, same};
use probe::memory::allocated_by;
use probe::{Suite, laws};
use scripts::{Reply, Script, Step, World};
use serde::Serialize;
use world::{asks, counting, dot, observe, paint, save, saves};

pub fn suite() -> Suite {
    Suite::default()
        .call("m07.pure", |input| {
            observe(Io::pure(input.get::<u32>("value")))
        })
        .call("m07.effect", |input| {
            let world = World::answering(vec![input.get("answer")]);
            world.observe(effect(input.get("op"))).with_reply()
        })
        .call("m07.run", |input| {
            let program = input.get::<Script>("program").io();
            World::of(input).watch(|world| run(program, |op| world.answer(op)))
        })
        .call("m07.trace", |input| {
            let program = Script::asking(input.get("asks")).ending(|_, heard| heard);
            let (answers, ops) = trace(program, input.get("seed"));
            Exchange { ops, answers }
        })
        .call("m07.map", |input| {
            let (program, times): (Script, u32) = (input.get("program"), input.get("times"));
            World::of(input).observe(program.io().map(move |n| n * times))
        })
        .call("m07.andThen", |input| {
            let (first, asks): (Script, Vec<Step>) = (input.get("first"), input.get("nextAsks"));
            let next = move |start| {
                let asks = asks.clone();
                Script { start, asks }.io()
            };
            World::of(input).observe(first.io().and_then(next))
        })
        .call("m07.then", |input| {
            let (first, next): (Script, Script) = (input.get("first"), input.get("next"));
            World::of(input).observe(first.io().then(next.io()))
        })
        .call("m07.sequence", |input| {
            let programs = input.get::<Vec<Script>>("programs").into_iter();
            World::of(input).observe(sequence(programs.map(Script::io).collect()))
        })
        .call("m07.draw", |input| observe(draw(input.get("shape"))).ops)
        .call("m07.randomSeed", |input| {
            let value = input.get("seed");
            World::answering(vec![Reply::Number { value }]).observe(random_seed())
        })
        .call("m07.drawScene", |input| {
            observe(draw_scene(input.get("scene"))).ops
        })
        .laws(laws![
            a_long_program_needs_no_stack,
            functor_laws,
            monad_laws,
            a_chain_can_be_run_twice,
            a_sequence_can_be_run_twice,
            a_drawing_can_be_run_twice,
            twice_the_shapes_is_twice_the_work,
            ten_thousand_shapes_fit_a_small_stack,
        ])
}

/// What was asked, and what was answered.
#[derive(Serialize)]
struct Exchange {
    ops: Vec<Op>,
    answers: Vec<Reply>,
}

fn a_long_program_needs_no_stack() {
    fn long(left: u32) -> Io<()> {
        match left {
            0 => Io::Pure(()),
            _ => Io::Effect(Op::LoadBest, Rc::new(move |_| long(left - 1))),
        }
    }
    let handled = on_stack(256, || {
        let mut ops = Vec::new();
        run(long(20_000), counting(&mut ops));
        ops.len()
    });
    same(
        "The number of operations handled, of 20,000",
        handled,
        20_000,
    );
}

fn functor_laws() {
    let (f, g) = (|n: u32| n + 3, |n: u32| n * 2);
    same(
        "m.map(|x| x) against m",
        observe(saves(4).map(|x| x)),
        observe(saves(4)),
    );
    let together = observe(saves(4).map(move |x| g(f(x))));
    same(
        "m.map(f).map(g) against m.map(|x| g(f(x)))",
        observe(saves(4).map(f).map(g)),
        together,
    );
}

fn monad_laws() {
    let (f, g) = (|n: u32| saves(n + 1), |n: u32| saves(n * 2));
    same(
        "pure(a).and_then(f) against f(a)",
        observe(Io::Pure(3).and_then(f)),
        observe(f(3)),
    );
    same(
        "m.and_then(pure) against m",
        observe(saves(1).and_then(Io::Pure)),
        observe(saves(1)),
    );
    same(
        "m.and_then(f).and_then(g) against m.and_then(|a| f(a).and_then(g))",
        observe(saves(1).and_then(f).and_then(g)),
        observe(saves(1).and_then(move |a| f(a).and_then(g))),
    );
}

fn a_chain_can_be_run_twice() {
    let program = asks(&[Op::RandomSeed], |answers| answers[0].number()).and_then(saves);
    let runs = [trace(program.clone(), 5).1, trace(program, 6).1];
    let expected = [[Op::RandomSeed, save(5)], [Op::RandomSeed, save(6)]];
    same(
        "A program that saves its seed, traced with 5 and then with 6",
        runs,
        expected,
    );
}

fn a_sequence_can_be_run_twice() {
    let program = sequence(vec![saves(1), Io::Pure(7), saves(2)]);
    let values = [observe(program.clone()).value, observe(program).value];
    same(
        "Programs that end with 11, 7 and 22, sequenced and run twice",
        values,
        [[11, 7, 22]; 2],
    );
}

fn dots(count: i32) -> Scene {
    (0..count).map(dot).collect()
}

fn a_drawing_can_be_run_twice() {
    let drawing = draw_scene(dots(2));
    let runs = [observe(drawing.clone()).ops, observe(drawing).ops];
    same(
        "A drawing of two dots, run twice",
        runs,
        [[paint(0), paint(1)], [paint(0), paint(1)]],
    );
}

fn twice_the_shapes_is_twice_the_work() {
    let cost = |count| allocated_by(|| drop(observe(draw_scene(dots(count)))));
    ensure(
        cost(256) < cost(128) * 3,
        "Drawing 256 shapes allocates three times as much as drawing 128, or more.",
    );
}

fn ten_thousand_shapes_fit_a_small_stack() {
    let drawn = on_stack(1024, || {
        drop(draw_scene(dots(10_000)));
        observe(draw_scene(dots(10_000))).ops
    });
    ensure(
        drawn.into_iter().eq((0..10_000).map(paint)),
        "The 10,000 shapes were not each drawn once, in order.",
    );
}
