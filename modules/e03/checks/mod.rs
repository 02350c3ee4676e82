//! The fixture functions of E03.

mod bot;
#[allow(dead_code)]
#[path = "../../m09/checks/edge.rs"]
mod edge;
mod json;
mod laws;
#[path = "../../m08/checks/streams.rs"]
mod streams;

use e03::*;
use json::*;
use probe::{Input, Suite, refuse};
use serde::Serialize;

pub fn suite() -> Suite {
    Suite::default()
        .call("e03.mapKeys", moved_board)
        .call("e03.overlaps", |input| {
            overlaps(&well(input, "a").0, &well(input, "b").0)
        })
        .call("e03.union", |input| {
            let (bottom, top) = (well(input, "bottom"), well(input, "top"));
            rows(&union(bottom.0, top.0), bottom.1.max(top.1))
        })
        .call("e03.spawn", |input| {
            FallingJson::of(&spawn(input.get("piece")))
        })
        .call("e03.cells", |input| Cells::of(&cells(&falling(input))))
        .call("e03.shifted", |input| {
            FallingJson::of(&shifted(&falling(input), input.get("dir")))
        })
        .call("e03.rotated", |input| {
            FallingJson::of(&rotated(&falling(input)))
        })
        .call("e03.fits", |input| {
            let (settled, falling) = input.get::<Position>("position").read();
            fits(&settled, &falling)
        })
        .call("e03.landing", |input| {
            let (settled, falling) = input.get::<Position>("position").read();
            Position::of(&settled, &landing(&settled, &falling))
        })
        .call("e03.fullRows", |input| full_rows(&well(input, "well").0))
        .call("e03.clearRows", |input| {
            let (settled, height) = well(input, "well");
            rows(&clear_rows(settled), height)
        })
        .call("e03.pieceList", creation)
        .call("e03.draw", |input| {
            let drawn = list(input).draw(input.get("seed"));
            Draw {
                piece: letters(&[drawn.value]),
                seed: drawn.seed,
            }
        })
        .call("e03.draws", draws)
        .call("e03.newGame", |input| {
            GameJson::of(&new_game(list(input), input.get("seed")), 0)
        })
        .call("e03.settle", |input| {
            let game: GameJson = input.get("game");
            GameJson::of(&settle(game.read()), game.well.len())
        })
        .call("e03.update", |input| {
            let game: GameJson = input.get("game");
            GameJson::of(&update(game.read(), input.get("move")), game.well.len())
        })
        .call("e03.fallingAfter", |input| {
            let falling = run(list(input), input).falling;
            falling.map(|falling| Cells::of(&cells(&falling)))
        })
        .call("e03.runWith", |input| Outcome::of(&run(list(input), input)))
        .call("e03.run", |input| {
            Outcome::of(&run(named_list(input), input))
        })
        .call("e03.delayMs", |input| delay_ms(input.get("score")))
        .call("e03.newSession", |input| {
            SessionJson::of(&new_session(list(input), input.get("seed")), 0)
        })
        .call("e03.sessionUpdate", |input| {
            let session: SessionJson = input.get("session");
            let after = session_update(session.read(), input.get("action"));
            SessionJson::of(&after, session.game.well.len())
        })
        .call("e03.keyToAction", |input| {
            key_to_action(&input.get::<String>("key"))
        })
        .call("e03.changes", |input| {
            let script: Vec<Vec<i32>> = input.get("outputs");
            let count = script.len();
            streams::first_outputs(changes(streams::scripted(script)), count)
        })
        .call("e03.play", |input| {
            let events: Vec<_> = input.get("events");
            let program = program(named_list(input));
            edge::summary(&m09::play(program, input.get("seed"), &events))
        })
        .laws(laws::LAWS)
}

/// A board, and the number of rows that it was written with.
fn well(input: &Input, key: &str) -> (Board, usize) {
    let rows: Vec<String> = input.get(key);
    (board(&rows), rows.len())
}

fn falling(input: &Input) -> Falling {
    input.get::<FallingJson>("falling").read()
}

fn list(input: &Input) -> PieceList {
    piece_list(&input.get::<String>("pieces"))
}

fn named_list(input: &Input) -> PieceList {
    match input.get::<String>("pieces").as_str() {
        "five" => PieceList::five(),
        _ => PieceList::seven(),
    }
}

fn moved_board(input: &Input) -> Vec<String> {
    let (board, height) = well(input, "board");
    let step = (input.get("dx"), input.get("dy")).into();
    if !board.keys().all(|&at| inside(plus(at, step))) {
        refuse("dx and dy move a cell out of the well, where rows cannot show it".into());
    }
    rows(&map_keys(&board, |at| plus(at, step)), height)
}

#[derive(Serialize)]
#[serde(tag = "tag")]
enum Creation {
    Ok { pieces: String },
    Err { reason: &'static str },
}

fn creation(input: &Input) -> Creation {
    match PieceList::new(pieces(&input.get::<String>("pieces"))) {
        Ok(list) => Creation::Ok {
            pieces: letters(list.as_slice()),
        },
        Err(reason) => Creation::Err { reason },
    }
}

#[derive(Serialize)]
struct Draw {
    piece: String,
    seed: u32,
}

#[derive(Serialize)]
struct Draws {
    drawn: String,
    seed: u32,
}

fn draws(input: &Input) -> Draws {
    let list = list(input);
    let mut seed = input.get("seed");
    let mut drawn = String::new();
    for _ in 0..input.get::<u32>("count") {
        let next = list.draw(seed);
        drawn += &letters(&[next.value]);
        seed = next.seed;
    }
    Draws { drawn, seed }
}

fn run(pieces: PieceList, input: &Input) -> Game {
    let read = |letter| match letter {
        'L' => Move::Left,
        'R' => Move::Right,
        'U' => Move::Rotate,
        'D' => Move::Down,
        _ => refuse(format!(
            "inputs holds {letter:?}, which is not L, R, U or D"
        )),
    };
    let moves: Vec<Move> = input.get::<String>("inputs").chars().map(read).collect();
    let start = new_game(pieces, input.get("seed"));
    moves.into_iter().fold(start, update)
}
