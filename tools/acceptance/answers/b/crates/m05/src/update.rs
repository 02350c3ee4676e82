//! The one door through which a game changes.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m02::{Action, GameState};
use m03::turn;
use m04::tick;

/// Exercise 5.1: the state after one action.
///
/// `Tick` is M04's `tick` and `Turn` is M03's `turn`. The other three actions
/// change nothing yet; M10 gives them a meaning.
pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick => tick(state),
        Action::Turn { dir } => turn(state, dir),
        Action::TogglePause | Action::Restart | Action::Frame => state,
    }
}
