//! The fixture functions of M09.

#[allow(dead_code, reason = "later modules use more of it")]
mod edge;
#[path = "../../m07/checks/scripts.rs"]
mod scripts;
#[path = "../../m08/checks/streams.rs"]
mod streams;
#[path = "../../m07/checks/world.rs"]
mod world;

use edge::{Recorder, summary};
use m06::{Align, Scene, Shape};
use m07::{Answer, Io, Op, run};
use m08::{Event, Stream};
use m09::*;
use probe::{Input, Suite};
use scripts::{Reply, Script, Step, World};
use serde::Serialize;
use streams::{echoing, first_outputs, outputs, scripted, time};
use world::observe;

pub fn suite() -> Suite {
    Suite::default()
        .call("m09.keyToAction", |input| {
            key_to_action(&input.get::<String>("key"))
        })
        .call("m09.classicActions", |input| {
            outputs(classic_actions(), &input.get::<Vec<_>>("events"))
        })
        .call("m09.states", |input| {
            let actions: Vec<_> = input.get("actions");
            let count = actions.len();
            first_outputs(states(input.get("seed"), scripted(actions)), count)
        })
        .call("m09.render", |input| {
            observe(render(&input.get("state"))).ops
        })
        .call("m09.program", shown)
        .call("m09.play", |input| {
            summary(&play(
                program(),
                input.get("seed"),
                &input.get::<Vec<_>>("events"),
            ))
        })
        .call("m09.playScript", |input| {
            let events = vec![time(0); input.get::<Vec<Vec<Script>>>("script").len()];
            play(toy_program(input), input.get("seed"), &events)
        })
        .call("m09.perform", |input| {
            let ops: Vec<Op> = input.get("ops");
            on_a_platform(|platform| ops.iter().map(|op| perform(op, platform).into()).collect())
        })
        .call("m09.runIo", |input| {
            let program = Script::asking(input.get("asks")).ending(|_, heard| heard);
            on_a_platform(|platform| run_io(program, platform))
        })
        .call("m09.start", started)
        .call("m09.handle", handled)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown {
    set_up: Vec<Op>,
    scenes: Vec<Scene>,
    other_ops: Vec<Op>,
}

/// What `program` asks for to get ready, and then what each of its drawings asks for.
fn shown(input: &Input) -> Shown {
    let value = input.get("seed");
    let ready = World::answering(vec![Reply::Number { value }]).observe(program());
    let drawings = outputs(ready.value, &input.get::<Vec<_>>("events"));
    let (mut scenes, mut other_ops) = (Vec::new(), Vec::new());
    for drawing in drawings.into_iter().flatten() {
        let mut scene = Vec::new();
        for op in observe(drawing).ops {
            match op {
                Op::Draw { shape } => scene.push(shape),
                Op::RandomSeed | Op::LoadBest | Op::SaveBest { .. } => other_ops.push(op),
            }
        }
        scenes.push(scene);
    }
    Shown {
        set_up: ready.ops,
        scenes,
        other_ops,
    }
}

fn drawing(script: Script) -> Io<()> {
    script.ending(|_, _| ())
}

/// The stream that gives the drawings of the input's script.
fn drawings(input: &Input) -> Stream<Io<()>> {
    let script = input.get::<Vec<Vec<Script>>>("script").into_iter();
    let of_event = |scripts: Vec<Script>| scripts.into_iter().map(drawing).collect();
    scripted(script.map(of_event).collect())
}

/// The program that asks for the input's `setUp`, and ends with its `drawings`.
fn toy_program(input: &Input) -> Program {
    let stream = drawings(input);
    Script::asking(input.get("setUp")).ending(move |_, _| stream.clone())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Performed {
    reached_platform: Vec<Op>,
    answers: Vec<Reply>,
}

fn on_a_platform(work: impl FnOnce(&mut Recorder) -> Vec<Reply>) -> Performed {
    let mut platform = Recorder::default();
    let answers = work(&mut platform);
    Performed {
        reached_platform: platform.ops,
        answers,
    }
}

fn interpret(op: &Op, world: &mut World) -> Answer {
    world.answer(op)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Started {
    asked_by_start: Vec<Op>,
    kept_for_first_event: Vec<Op>,
}

/// What `start` asks for, and what the stream and interpreter that it kept do on one event.
fn started(input: &Input) -> Started {
    let mut world = World::of(input);
    let runtime = Runtime::start(toy_program(input), interpret, &mut world);
    let asked_by_start = std::mem::take(&mut world.ops);
    for drawing in runtime.stream.step(&time(0)).0 {
        run(drawing, |op| (runtime.interpreter)(op, &mut world));
    }
    Started {
        asked_by_start,
        kept_for_first_event: world.ops,
    }
}

fn caption(text: String) -> Io<()> {
    let shape = Shape::Text {
        x: 0,
        y: 0,
        text,
        color: "#ffffff".into(),
        size: 16,
        align: Align::Left,
    };
    drawing(Script::asking(vec![Step::Ask(Op::Draw { shape })]))
}

/// What the interpreter is asked during each event.
fn handled(input: &Input) -> Vec<Vec<Op>> {
    let stream = if input.get("echo") {
        echoing(drawings(input), caption)
    } else {
        drawings(input)
    };
    let mut runtime = Runtime {
        interpreter: interpret,
        stream,
    };
    let (mut world, mut asked) = (World::of(input), Vec::new());
    for event in input.get::<Vec<Event>>("events") {
        runtime = runtime.handle(&event, &mut world);
        asked.push(std::mem::take(&mut world.ops));
    }
    asked
}
