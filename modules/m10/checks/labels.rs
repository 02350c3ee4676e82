//! A program's run, with one line of text to stand for each drawing.
//!
//! Later modules' checks use it too.

use m06::Shape;
use m07::{Op, trace};
use m08::Event;
use m09::{Program, play};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Labelled {
    set_up: Vec<Op>,
    labels: Vec<String>,
    /// What the drawings ask for, other than to draw.
    other_ops: Vec<Op>,
}

/// Plays a program. `label` is handed the texts of each drawing.
pub fn labelled(
    program: impl Fn() -> Program,
    seed: u32,
    events: &[Event],
    label: fn(Vec<String>) -> Option<String>,
) -> Labelled {
    let drawings = play(program(), seed, events);
    let label = |ops: &Vec<Op>| label(texts(ops)).unwrap_or_default();
    Labelled {
        set_up: trace(program(), seed).1,
        labels: drawings.iter().map(label).collect(),
        other_ops: without_draws(drawings.concat()),
    }
}

pub fn texts(ops: &[Op]) -> Vec<String> {
    let text = |op: &Op| match op {
        Op::Draw {
            shape: Shape::Text { text, .. },
        } => Some(text.clone()),
        Op::Draw { .. } | Op::RandomSeed | Op::LoadBest | Op::SaveBest { .. } => None,
    };
    ops.iter().filter_map(text).collect()
}

pub fn without_draws(mut ops: Vec<Op>) -> Vec<Op> {
    ops.retain(|op| !matches!(op, Op::Draw { .. }));
    ops
}
