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
    cells.windows(2).all(|pair| {
        let (a, b) = (pair[0], pair[1]);
        matches!((a.x.abs_diff(b.x), a.y.abs_diff(b.y)), (0, 1) | (1, 0))
    })
}

/// Exercise 2.7: whether no cell is in the list twice.
///
/// (0, 0), (1, 0), (0, 0) is not distinct. An empty list is.
pub fn all_distinct(cells: &[Point]) -> bool {
    cells
        .iter()
        .enumerate()
        .all(|(i, cell)| !cells[..i].contains(cell))
}

/// Exercise 2.8: whether the snake and the apple make sense on this board.
///
/// The snake must have at least one cell, be wholly in bounds, be connected
/// and never cross itself. The apple, if there is one, must be in bounds and
/// not under the snake. No other field matters.
pub fn is_valid(state: &GameState) -> bool {
    let on_board = |cell: Point| in_bounds(cell, state.width, state.height);
    let snake_ok = !state.snake.is_empty()
        && state.snake.iter().all(|&cell| on_board(cell))
        && is_connected(&state.snake)
        && all_distinct(&state.snake);
    let apple_ok = state
        .apple
        .is_none_or(|apple| on_board(apple) && !occupies(state, apple));
    snake_ok && apple_ok
}
