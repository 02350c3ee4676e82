//! Room for a second turn, so that two quick keys both count.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m01::{Direction, opposite};
use m02::{Action, GameState, Status};
use m03::turn;
use m04::tick;

use crate::{count_frame, speed_update};

/// Exercise 10.6: `turn`, with room for one more key before the next move.
///
/// Nothing changes unless the game is `Playing`. If no turn is pending, which
/// is when `next_dir` equals `state.dir`, this is M03's `turn`. Otherwise the
/// key is for the move after that: one that equals `next_dir` or is opposite to
/// it changes nothing, and any other becomes `queued`, replacing an earlier one.
pub fn steer(state: GameState, dir: Direction) -> GameState {
    if state.status != Status::Playing {
        state
    } else if state.next_dir == state.dir {
        turn(state, dir)
    } else if dir == state.next_dir || dir == opposite(state.next_dir) {
        state
    } else {
        GameState {
            queued: Some(dir),
            ..state
        }
    }
}

/// Exercise 10.6: the finished rules.
///
/// They are `speed_update`'s, with two differences. `Turn` goes to `steer`. And
/// after each step (a `Tick`, or a `Frame` that steps) whose result is
/// `Playing`, a queued turn moves into `next_dir` and `queued` becomes `None`.
/// Pausing, a `Frame` that only counts and a fatal step all keep the queue.
///
/// From a new game, Up, Left, `Tick`, `Tick` puts the head at (10, 9), then (9, 9).
pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Turn { dir } => steer(state, dir),
        Action::Tick => step(state),
        Action::Frame => count_frame(state, step),
        Action::TogglePause | Action::Restart => speed_update(state, action),
    }
}

/// One `tick`, after which a queued turn becomes the pending one.
fn step(state: GameState) -> GameState {
    let moved = tick(state);
    match (moved.status, moved.queued) {
        (Status::Playing, Some(dir)) => GameState {
            next_dir: dir,
            queued: None,
            ..moved
        },
        _ => moved,
    }
}
