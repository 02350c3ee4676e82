//! The fixture functions and laws of M07b.

mod machine;
mod safe_io;
#[path = "../../m07/checks/scripts.rs"]
mod scripts;
mod trees;
#[path = "../../m07/checks/world.rs"]
mod world;

use std::rc::Rc;

use m07::{Io, Op};
use m07b::*;
use probe::law::ensure;
use probe::{Suite, laws};
use scripts::{Script, Step, World};
use trees::{Tree, evaluated, safe};
use world::observe;

/// The stack that deep programs must fit.
const STACK_KIB: usize = 256;

pub fn suite() -> Suite {
    Suite::default()
        .call("m07b.tower", |input| {
            let base = input.get::<Script>("base").io();
            World::of(input).observe(tower(base, input.get("height")))
        })
        .call("m07b.descend", |input| {
            machine::descended(&input.get("program"), input.get("alreadyWaiting"))
        })
        .call("m07b.execute", |input| {
            let tree: Tree = input.get("program");
            World::of(input)
                .watch(|world| tree.number_in(&execute(tree.program(), |op| world.answer(op))))
        })
        .call("m07b.dismantle", |input| {
            machine::dismantled(&input.get("program"), input.get("shared"))
        })
        .call("m07b.pure", |input| {
            let program = SafeIo::pure(input.get::<u32>("value"));
            evaluated(program, World::answering(Vec::new()))
        })
        .call("m07b.effect", |input| {
            let world = World::answering(vec![input.get("answer")]);
            evaluated(effect(input.get("op")), world).with_reply()
        })
        .call("m07b.run", |input| {
            let program = safe(input.get("program"));
            World::of(input).watch(|world| run(program, |op| world.answer(op)))
        })
        .call("m07b.andThen", |input| {
            let asks: Vec<Step> = input.get("nextAsks");
            let next = move |start| {
                let asks = asks.clone();
                safe(Script { start, asks })
            };
            evaluated(safe(input.get("first")).and_then(next), World::of(input))
        })
        .call("m07b.map", |input| {
            let times: u32 = input.get("times");
            let program = safe(input.get("program")).map(move |n| n * times);
            evaluated(program, World::of(input))
        })
        .call("m07b.then", |input| {
            let program = safe(input.get("first")).then(safe(input.get("next")));
            evaluated(program, World::of(input))
        })
        .call("m07b.defer", safe_io::deferred)
        .call("m07b.countDown", |input| {
            evaluated(count_down(input.get("n")), World::answering(Vec::new()))
        })
        .laws(laws![each_storey_costs_stack])
        .laws(machine::LAWS)
        .laws(safe_io::LAWS)
}

fn each_storey_costs_stack() {
    // The address of a local says how deep the stack is when the base hears its answer.
    let depth = |height| {
        let seen = Rc::new(std::cell::Cell::new(0));
        let note = Rc::clone(&seen);
        let rest = move |answer: m07::Answer| {
            note.set(std::ptr::from_ref(&answer).addr());
            Io::Pure(0)
        };
        observe(tower(Io::Effect(Op::LoadBest, Rc::new(rest)), height));
        seen.get()
    };
    let complaint = "A thousand more storeys used almost no more stack, so they are not a thousand left-nested and_thens.";
    ensure(depth(1).abs_diff(depth(1001)) >= 16 * 1000, complaint);
}
