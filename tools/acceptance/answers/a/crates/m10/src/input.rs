//! Two more keys and a faster clock, and the game they make.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m02::{Action, GameState};
use m04::new_game;
use m07::random_seed;
use m08::{Stream, interval, key_downs};
use m09::{Program, render};

use crate::speed_update;

/// The length of one frame, in milliseconds.
pub const FRAME_MS: u64 = 25;

/// Exercise 10.3: the action that a key stands for, if any.
///
/// `" "` (the space bar) is `TogglePause`; `"r"` and `"R"` are `Restart`. Every
/// other key means what `m09::key_to_action` says.
pub fn key_to_action(key: &str) -> Option<Action> {
    match key {
        " " => Some(Action::TogglePause),
        "r" | "R" => Some(Action::Restart),
        _ => m09::key_to_action(key),
    }
}

/// Exercise 10.4: a `Frame` every `FRAME_MS`, merged with the actions of the keys.
///
/// A key acts when it goes down, by this module's `key_to_action`.
pub fn speed_actions() -> Stream<Action> {
    let frames = interval(FRAME_MS).map(|_| Action::Frame);
    let keys = key_downs().filter_map(|key| key_to_action(&key));
    frames.merge(keys)
}

/// Exercise 10.4: a game of `speed_actions`, under any rules.
///
/// Like `m09::program`, it asks for a seed and ends with a stream of rendered
/// states: the new game first, then one for each action. The states come from
/// the `update` that you are handed.
pub fn game_program(update: fn(GameState, Action) -> GameState) -> Program {
    random_seed().map(move |seed| {
        let start = new_game(seed);
        speed_actions()
            .scan(start.clone(), update)
            .start_with(start)
            .map(|state| render(&state))
    })
}

/// Exercise 10.4: Snake under `speed_update`. It first moves on the eighth frame.
pub fn speed_program() -> Program {
    game_program(speed_update)
}
