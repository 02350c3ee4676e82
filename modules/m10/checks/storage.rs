//! The fixture functions of the best score's effects.

use m06::Shape;
use m07::Op;
use m09::{Platform, Runtime};
use m10::*;
use probe::Input;
use serde::Serialize;

use super::events;
use super::labels::{texts, without_draws};
use super::scripts::{Reply, Script, World};
use super::streams::{scripted, time};
use super::world::Run;

/// A platform with one seed and a stored score, which lists what it is asked.
struct Device {
    ops: Vec<Op>,
    seed: u32,
    stored: u32,
}

impl Device {
    fn new(input: &Input) -> Device {
        Device {
            ops: Vec::new(),
            seed: input.get("seed"),
            stored: input.get("stored"),
        }
    }
}

impl Platform for Device {
    fn draw(&mut self, shape: &Shape) {
        let shape = shape.clone();
        self.ops.push(Op::Draw { shape });
    }

    fn random_seed(&mut self) -> u32 {
        self.ops.push(Op::RandomSeed);
        self.seed
    }
}

impl Storage for Device {
    fn load_best(&mut self) -> u32 {
        self.ops.push(Op::LoadBest);
        self.stored
    }

    fn save_best(&mut self, score: u32) {
        self.ops.push(Op::SaveBest { score });
        self.stored = score;
    }
}

pub fn loaded(input: &Input) -> Run<u32> {
    let value = input.get("best");
    World::answering(vec![Reply::Number { value }]).observe(load_best())
}

#[derive(Serialize)]
pub struct Traced {
    ops: Vec<Op>,
    answers: Vec<Reply>,
}

pub fn traced(input: &Input) -> Traced {
    let program = Script::asking(input.get("asks")).ending(|_, heard| heard);
    let (answers, ops) = trace_with(program, input.get("seed"), input.get("best"));
    Traced { ops, answers }
}

/// Plays a program each of whose drawings goes on from the total of its set-up.
pub fn played(input: &Input) -> Vec<Vec<Op>> {
    let script: Vec<Vec<Script>> = input.get("script");
    let events = vec![time(0); script.len()];
    let program = Script::asking(input.get("setUp")).ending(move |start, _| {
        let drawing = |script: Script| Script { start, ..script }.ending(|_, _| ());
        let of_event = |scripts: Vec<Script>| scripts.into_iter().map(drawing).collect();
        scripted(script.iter().cloned().map(of_event).collect())
    });
    play_with(program, input.get("seed"), input.get("best"), &events)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Performed {
    reached_platform: Vec<Op>,
    answers: Vec<Reply>,
    stored: u32,
}

pub fn performed(input: &Input) -> Performed {
    let (mut device, ops): (_, Vec<Op>) = (Device::new(input), input.get("ops"));
    let answer = |op| perform_with_storage(op, &mut device).into();
    let answers = ops.iter().map(answer).collect();
    Performed {
        reached_platform: device.ops,
        answers,
        stored: device.stored,
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    set_up: Vec<Op>,
    other_ops: Vec<Op>,
    last_text: Option<String>,
    stored: u32,
}

pub fn on_the_runtime(input: &Input) -> Ran {
    let mut device = Device::new(input);
    let mut runtime = Runtime::start(program(), perform_with_storage, &mut device);
    let set_up = std::mem::take(&mut device.ops);
    for event in events(input) {
        runtime = runtime.handle(&event, &mut device);
    }
    Ran {
        set_up,
        last_text: texts(&device.ops).pop(),
        other_ops: without_draws(device.ops),
        stored: device.stored,
    }
}
