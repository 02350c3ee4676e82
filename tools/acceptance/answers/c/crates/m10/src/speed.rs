//! A game that speeds up, pauses and restarts.
//!
//! The clock stays fixed and beats in frames. The rules decide how many frames
//! one move takes.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m02::{Action, GameState, Status};
use m04::{new_game, tick};

/// Exercise 10.1: how many frames one step lasts at this score.
///
/// Eight at first, one fewer for every three points, and never under two.
/// `moves_every(7)` is 6. Mind that a `u32` cannot go below zero.
pub fn moves_every(score: u32) -> u32 {
    let mut frames: u32 = 8;
    let mut points = score;
    while points >= 3 && frames > 2 {
        points -= 3;
        frames -= 1;
    }
    return frames;
}

/// Exercise 10.2: pauses a game that is playing, and resumes one that is paused.
///
/// A game that is lost or won stays so. Only the status changes.
pub fn toggle_pause(state: GameState) -> GameState {
    let mut result = state;
    if result.status == Status::Playing {
        result.status = Status::Paused;
    } else if result.status == Status::Paused {
        result.status = Status::Playing;
    }
    return result;
}

/// Exercise 10.2: counts one frame, and calls `step` when a move is due.
///
/// Nothing changes unless the game is `Playing`. `frame` counts the frames
/// since the last move. If one more reaches or passes `moves_every` of the
/// present score, the result is `step` of the state with `frame` set to 0.
/// Otherwise only `frame` grows.
pub fn count_frame(state: GameState, step: impl Fn(GameState) -> GameState) -> GameState {
    if state.status != Status::Playing {
        return state;
    }
    let mut result = state;
    result.frame += 1;
    if result.frame >= moves_every(result.score) {
        result.frame = 0;
        result = step(result);
    }
    return result;
}

/// Exercise 10.2: the state after one action, now that all five mean something.
///
/// `Tick` and `Turn` are as in `m05::update`. `TogglePause` toggles the pause.
/// `Restart`, from any status, is a new game from the state's present seed.
/// `Frame` counts a frame, with `tick` as the step.
pub fn speed_update(state: GameState, action: Action) -> GameState {
    if action == Action::TogglePause {
        return toggle_pause(state);
    } else if action == Action::Restart {
        return new_game(state.seed);
    } else if action == Action::Frame {
        return count_frame(state, tick);
    } else {
        return m05::update(state, action);
    }
}
