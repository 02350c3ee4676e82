//! What a key press does.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m01::{Direction, opposite};
use m02::{GameState, Status};

/// Exercise 3.1: the state after the player asks for `dir`.
///
/// Nothing changes unless the game is `Playing`. Nothing changes if `dir` is
/// opposite to `state.dir`, the way the snake last moved: it would run into
/// its own neck. Otherwise `next_dir` becomes `dir`. A turn moves nothing.
pub fn turn(state: GameState, dir: Direction) -> GameState {
    if state.status != Status::Playing || dir == opposite(state.dir) {
        return state;
    }
    GameState {
        next_dir: dir,
        ..state
    }
}
