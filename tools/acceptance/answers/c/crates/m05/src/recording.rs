//! A game is its seed and its actions.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m02::{Action, GameState};
use m04::new_game;
use serde::{Deserialize, Serialize};

use crate::replay;

/// All that is needed to play a game again, exactly as it went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// The seed that `new_game` was given.
    pub seed: u32,
    /// Everything that happened, in order.
    pub actions: Vec<Action>,
}

/// Exercise 5.5: the state that a recorded game ended in, under these rules.
///
/// Start a new game from the recording's seed and replay its actions with the
/// `update` that you are handed.
pub fn play_back(
    update: impl Fn(GameState, Action) -> GameState,
    recording: &Recording,
) -> GameState {
    let mut state = new_game(recording.seed);
    for i in 0..recording.actions.len() {
        state = update(state, recording.actions[i]);
    }
    return state;
}
