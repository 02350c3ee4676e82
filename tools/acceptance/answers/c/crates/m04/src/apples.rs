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
    let mut result = state.clone();
    let free = free_cells(&state);
    if free.len() == 0 {
        result.apple = None;
        result.status = Status::Won;
        return result;
    }
    let r = pick(&free, state.seed).unwrap();
    result.apple = Some(r.value);
    result.seed = r.seed;
    return result;
}

/// Exercise 4.5: a game ready to play: M02's starting state, with an apple placed.
///
/// `new_game(42)` has its apple at (1, 12) and the seed 1831565855.
pub fn new_game(seed: u32) -> GameState {
    let mut state = starting_state(seed);
    state = place_apple(state);
    return state;
}

/// Exercise 4.6: one whole step of the game.
///
/// The snake advances. Then, if the result is `Playing` and has no apple, one
/// is placed.
pub fn tick(state: GameState) -> GameState {
    let mut result = advance(state);
    if result.status == Status::Playing {
        if result.apple == None {
            result = place_apple(result);
        }
    }
    return result;
}
