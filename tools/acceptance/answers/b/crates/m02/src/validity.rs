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
    cells
        .windows(2)
        .all(|w| (w[0].x - w[1].x).abs() + (w[0].y - w[1].y).abs() == 1)
}

/// Exercise 2.7: whether no cell is in the list twice.
///
/// (0, 0), (1, 0), (0, 0) is not distinct. An empty list is.
pub fn all_distinct(cells: &[Point]) -> bool {
    let unique: std::collections::BTreeSet<&Point> = cells.iter().collect();
    unique.len() == cells.len()
}

/// Exercise 2.8: whether the snake and the apple make sense on this board.
///
/// The snake must have at least one cell, be wholly in bounds, be connected
/// and never cross itself. The apple, if there is one, must be in bounds and
/// not under the snake. No other field matters.
pub fn is_valid(state: &GameState) -> bool {
    let inside = |p: Point| in_bounds(p, state.width, state.height);
    !state.snake.is_empty()
        && state.snake.iter().all(|&p| inside(p))
        && is_connected(&state.snake)
        && all_distinct(&state.snake)
        && state.apple.is_none_or(|a| inside(a) && !occupies(state, a))
}
