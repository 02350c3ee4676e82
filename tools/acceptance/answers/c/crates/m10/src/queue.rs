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
        return state;
    }
    let pending = state.next_dir != state.dir;
    if pending == false {
        return turn(state, dir);
    }
    if dir == state.next_dir {
        return state;
    }
    if dir == opposite(state.next_dir) {
        return state;
    }
    let mut result = state;
    result.queued = Some(dir);
    return result;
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
    if let Action::Turn { dir } = action {
        return steer(state, dir);
    }
    if action == Action::Tick {
        return tick_and_dequeue(state);
    }
    if action == Action::Frame {
        return count_frame(state, tick_and_dequeue);
    }
    return speed_update(state, action);
}

fn tick_and_dequeue(state: GameState) -> GameState {
    let mut result = tick(state);
    if result.status == Status::Playing && result.queued != None {
        result.next_dir = result.queued.unwrap();
        result.queued = None;
    }
    return result;
}
