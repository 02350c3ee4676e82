//! What the types cannot say: which states make sense.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m01::{Point, in_bounds};

use crate::{GameState, occupies};

/// Exercise 2.7: whether each cell shares a side with the one after it.
///
/// (0, 0), (1, 0), (1, 1) is connected. Cells that meet only at a corner do
/// not share a side, and nor does a cell with itself. A list of one cell, or
/// of none, is connected.
pub fn is_connected(cells: &[Point]) -> bool {
    for i in 1..cells.len() {
        let mut dx = cells[i].x - cells[i - 1].x;
        let mut dy = cells[i].y - cells[i - 1].y;
        if dx < 0 {
            dx = -dx;
        }
        if dy < 0 {
            dy = -dy;
        }
        if dx + dy != 1 {
            return false;
        }
    }
    return true;
}

/// Exercise 2.7: whether no cell is in the list twice.
///
/// (0, 0), (1, 0), (0, 0) is not distinct. An empty list is.
pub fn all_distinct(cells: &[Point]) -> bool {
    for i in 0..cells.len() {
        for j in 0..cells.len() {
            if i != j && cells[i] == cells[j] {
                return false;
            }
        }
    }
    return true;
}

/// Exercise 2.8: whether the snake and the apple make sense on this board.
///
/// The snake must have at least one cell, be wholly in bounds, be connected
/// and never cross itself. The apple, if there is one, must be in bounds and
/// not under the snake. No other field matters.
pub fn is_valid(state: &GameState) -> bool {
    if state.snake.len() == 0 {
        return false;
    }
    for i in 0..state.snake.len() {
        if in_bounds(state.snake[i], state.width, state.height) == false {
            return false;
        }
    }
    if is_connected(&state.snake) == false {
        return false;
    }
    if all_distinct(&state.snake) == false {
        return false;
    }
    if state.apple != None {
        let apple = state.apple.unwrap();
        if in_bounds(apple, state.width, state.height) == false {
            return false;
        }
        if occupies(state, apple) == true {
            return false;
        }
    }
    return true;
}
