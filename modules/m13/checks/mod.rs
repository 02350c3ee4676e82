//! The fixture functions of M13.

mod boards;
#[allow(dead_code, reason = "M13 uses a part of it")]
#[path = "../../m09/checks/edge.rs"]
mod edge;
#[path = "../../m10/checks/labels.rs"]
mod labels;
mod laws;
#[path = "../../m08/checks/streams.rs"]
mod streams;

use boards::{Fill, State, Verdict, board, empty, strs};
use m01::Point;
use m06::Shape;
use m08::Event;
use m13::*;
use probe::law::ensure;
use probe::{Input, Suite, refuse};
use serde::Serialize;
use streams::outputs;

pub fn suite() -> Suite {
    Suite::default()
        .call("m13.clicks", |input| outputs(clicks(), &events(input)))
        .call("m13.newBoard", |input| {
            Verdict::from(Board::new(
                input.get("width"),
                input.get("height"),
                input.get("wrap"),
            ))
        })
        .call("m13.parse", |input| {
            let rows: Vec<String> = input.get("rows");
            Verdict::from(Board::parse(&strs(&rows), input.get("wrap")))
        })
        .call("m13.parseReason", reason)
        .call("m13.locate", |input| {
            empty(input.get("width"), input.get("height"), input.get("wrap"))
                .locate(input.get("point"))
        })
        .call("m13.step", |input| rows_after(input, |board| step(&board)))
        .call("m13.generations", |input| {
            rows_after(input, |board| generations(board, input.get("generations")))
        })
        .call("m13.toggle", |input| {
            rows_after(input, |board| toggle(&board, input.get("cell")))
        })
        .call("m13.stamp", |input| {
            let picture: Vec<String> = input.get("picture");
            rows_after(input, |board| {
                stamp(&board, &strs(&picture), input.get("corner"))
            })
        })
        .call("m13.randomFill", |input| {
            let before = given_board(input);
            let filled = random_fill(&before, input.get("seed"));
            Fill {
                rows: boards::rows_of(&filled.value, before.wraps()),
                seed: filled.seed,
            }
        })
        .call("m13.start", |input| State::from(start(input.get("seed"))))
        .call("m13.update", |input| {
            State::from(update(life(input), input.get("action")))
        })
        .call("m13.view", |input| view(&life(input)))
        .call("m13.cellAt", |input| {
            cell_at(input.get("x"), input.get("y"))
        })
        .call("m13.cellAtCorners", corners)
        .call("m13.actions", |input| outputs(actions(), &events(input)))
        .call("m13.program", |input| {
            let top_bar = |texts: Vec<String>| Some(texts.get(..2)?.join("   "));
            labels::labelled(program, input.get("seed"), &events(input), top_bar)
        })
        .call("m13.play", |input| {
            edge::summary(&m09::play(program(), input.get("seed"), &events(input)))
        })
        .call("m13.fastForward", |input| {
            rows_after(input, |board| fast_forward(board, input.get("generations")))
        })
        .laws(laws::LAWS)
}

fn events(input: &Input) -> Vec<Event> {
    input.get("events")
}

fn life(input: &Input) -> Life {
    input.get::<State>("state").into()
}

fn given_board(input: &Input) -> Board {
    board(&input.get::<Vec<String>>("rows"), input.get("wrap"))
}

fn rows_after(input: &Input, change: impl FnOnce(Board) -> Board) -> Vec<String> {
    boards::rows_of(&change(given_board(input)), input.get("wrap"))
}

#[derive(Serialize)]
struct Reason {
    reason: Option<String>,
}

fn reason(input: &Input) -> Reason {
    let rows: Vec<String> = input.get("rows");
    let error = Board::parse(&strs(&rows), input.get("wrap")).err();
    Reason {
        reason: error.map(|error| error.to_string()),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Corners {
    under_first_pixel: Point,
    under_last_pixel: Point,
}

/// What `cell_at` finds at two corners of the Rect that `view` draws for a cell.
fn corners(input: &Input) -> Corners {
    let (board, cell) = (Board::default(), input.get("cell"));
    if !board.holds(cell) {
        refuse("input.cell is off the board of 39 × 19".into());
    }
    let life = Life {
        board: board.with_live([cell]),
        running: false,
        generation: 0,
        seed: 0,
    };
    let Some(Shape::Rect { x, y, w, h, .. }) = view(&life).pop() else {
        ensure(
            false,
            "The view does not end with the Rect of its live cell.",
        );
        unreachable!("the case has ended");
    };
    Corners {
        under_first_pixel: cell_at(x, y),
        under_last_pixel: cell_at(x + w - 1, y + h - 1),
    }
}
