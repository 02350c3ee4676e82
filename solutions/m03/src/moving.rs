//! One move of the snake.
//!
//! The first four functions ask what the next move would do. They look at the
//! board alone and ignore the status; only `advance` cares about that.

use m01::{Point, in_bounds, neighbour, prepend, without_last};
use m02::{GameState, Status, head, with_status};

/// Exercise 3.2: the cell that the head is about to enter.
///
/// It is the head's neighbour along `next_dir`, even if that is off the board.
pub fn next_head(state: &GameState) -> Point {
    neighbour(head(state), state.next_dir)
}

/// Exercise 3.3: whether the next move lands on the apple.
///
/// With no apple there is nothing to eat.
pub fn will_eat(state: &GameState) -> bool {
    state.apple == Some(next_head(state))
}

/// Exercise 3.4: the snake's cells that are still under it after the move.
///
/// That is the whole snake if it is about to eat, and otherwise the snake less
/// its last cell. The order stays head first, and the new head is not added.
pub fn remaining_body(state: &GameState) -> Vec<Point> {
    if will_eat(state) {
        state.snake.clone()
    } else {
        without_last(&state.snake)
    }
}

/// Exercise 3.5: whether the next move is fatal.
///
/// It is if the next head is off the board or on the remaining body. The cell
/// that the tail is leaving is therefore safe.
pub fn will_crash(state: &GameState) -> bool {
    let target = next_head(state);
    !in_bounds(target, state.width, state.height) || remaining_body(state).contains(&target)
}

/// Exercise 3.6: the state after the snake moves one cell.
///
/// Nothing changes unless the game is `Playing`. After a fatal move only the
/// status changes, to `GameOver`. Otherwise the snake becomes the next head
/// followed by the remaining body, and `dir` becomes `next_dir`. If it ate,
/// the score rises by one and the apple becomes `None`; M04 places a new one.
pub fn advance(state: GameState) -> GameState {
    if state.status != Status::Playing {
        return state;
    }
    if will_crash(&state) {
        return with_status(state, Status::GameOver);
    }
    let (score, apple) = if will_eat(&state) {
        (state.score + 1, None)
    } else {
        (state.score, state.apple)
    };
    GameState {
        snake: prepend(next_head(&state), &remaining_body(&state)),
        dir: state.next_dir,
        score,
        apple,
        ..state
    }
}
