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
    8u32.saturating_sub(score / 3).max(2)
}

/// Exercise 10.2: pauses a game that is playing, and resumes one that is paused.
///
/// A game that is lost or won stays so. Only the status changes.
pub fn toggle_pause(state: GameState) -> GameState {
    let status = match state.status {
        Status::Playing => Status::Paused,
        Status::Paused => Status::Playing,
        over => over,
    };
    GameState { status, ..state }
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
    let frame = state.frame + 1;
    if frame >= moves_every(state.score) {
        step(GameState { frame: 0, ..state })
    } else {
        GameState { frame, ..state }
    }
}

/// Exercise 10.2: the state after one action, now that all five mean something.
///
/// `Tick` and `Turn` are as in `m05::update`. `TogglePause` toggles the pause.
/// `Restart`, from any status, is a new game from the state's present seed.
/// `Frame` counts a frame, with `tick` as the step.
pub fn speed_update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick | Action::Turn { .. } => m05::update(state, action),
        Action::TogglePause => toggle_pause(state),
        Action::Restart => new_game(state.seed),
        Action::Frame => count_frame(state, tick),
    }
}
