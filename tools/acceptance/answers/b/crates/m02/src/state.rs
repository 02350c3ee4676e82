//! Writing a state down, reading it, and making one from another.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m01::{Direction, Point};

use crate::{Action, GameState, Status};

/// Exercise 2.1: the state every game begins from, before it has an apple.
///
/// The board is 20 × 20. The snake is (10, 10), (9, 10), (8, 10), head first;
/// it last moved `Right` and will move `Right`. There is no apple and no
/// queued turn, the score and the frame are 0, the status is `Playing`, and
/// the seed is the one given.
pub fn starting_state(seed: u32) -> GameState {
    GameState {
        width: 20,
        height: 20,
        snake: vec![
            Point { x: 10, y: 10 },
            Point { x: 9, y: 10 },
            Point { x: 8, y: 10 },
        ],
        dir: Direction::Right,
        next_dir: Direction::Right,
        queued: None,
        apple: None,
        score: 0,
        status: Status::Playing,
        seed,
        frame: 0,
    }
}

/// Exercise 2.2: the cell of the snake's head.
///
/// The snake is listed head first and is never empty. The head of the
/// starting state is (10, 10).
pub fn head(state: &GameState) -> Point {
    state.snake[0]
}

/// Exercise 2.3: the same state with another status.
///
/// Every other field stays as it is. Struct update syntax says that without
/// naming them: `Point { x: 0, ..point }` is `point` with another `x`.
pub fn with_status(state: GameState, status: Status) -> GameState {
    GameState { status, ..state }
}

/// Exercise 2.3: the same state with another apple, or with none.
///
/// Every other field stays as it is.
pub fn with_apple(state: GameState, apple: Option<Point>) -> GameState {
    GameState { apple, ..state }
}

/// Exercise 2.4: whether a game with this status has ended, lost or won.
///
/// A paused game has not ended. Name every variant and leave out `_`, so that
/// the compiler brings you back here if a status is ever added.
pub fn is_over(status: Status) -> bool {
    match status {
        Status::GameOver | Status::Won => true,
        Status::Playing | Status::Paused => false,
    }
}

/// Exercise 2.4: the direction that an action asks for, if it is a `Turn`.
///
/// `Action::Turn { dir: Up }` gives `Some(Up)`; `Action::Tick` gives `None`.
pub fn requested_turn(action: Action) -> Option<Direction> {
    match action {
        Action::Turn { dir } => Some(dir),
        _ => None,
    }
}
