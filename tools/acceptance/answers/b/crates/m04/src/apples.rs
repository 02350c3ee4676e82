//! The seed travels in the game state, so the rules stay pure.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m02::{GameState, Status, free_cells, starting_state};
use m03::advance;

use crate::pick;

/// Exercise 4.4: the state with an apple on a free cell, chosen by its seed.
///
/// Pick the cell from `free_cells` and keep the next seed in the state. Any
/// old apple is replaced, whatever the status. With no free cell the snake
/// fills the board: the apple becomes `None`, the status `Won`, and the seed
/// stays as it is.
pub fn place_apple(state: GameState) -> GameState {
    match pick(&free_cells(&state), state.seed) {
        Some(drawn) => GameState {
            apple: Some(drawn.value),
            seed: drawn.seed,
            ..state
        },
        None => GameState {
            apple: None,
            status: Status::Won,
            ..state
        },
    }
}

/// Exercise 4.5: a game ready to play: M02's starting state, with an apple placed.
///
/// `new_game(42)` has its apple at (1, 12) and the seed 1831565855.
pub fn new_game(seed: u32) -> GameState {
    place_apple(starting_state(seed))
}

/// Exercise 4.6: one whole step of the game.
///
/// The snake advances. Then, if the result is `Playing` and has no apple, one
/// is placed.
pub fn tick(state: GameState) -> GameState {
    let moved = advance(state);
    if moved.status == Status::Playing && moved.apple.is_none() {
        place_apple(moved)
    } else {
        moved
    }
}
