//! From cells, which the rules use, to pixels, which pictures use.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m01::Point;
use m02::GameState;

/// The side of one cell, in pixels.
pub const CELL: i32 = 20;

/// Exercise 6.1: the board's width and height in pixels.
///
/// A board of 5 × 3 cells is `(100, 60)`.
pub fn board_size(state: &GameState) -> (i32, i32) {
    (state.width * CELL, state.height * CELL)
}

/// Exercise 6.1: the pixel at a cell's top left corner.
///
/// The corner of cell (2, 1) is `(40, 20)`.
pub fn cell_corner(cell: Point) -> (i32, i32) {
    (cell.x * CELL, cell.y * CELL)
}

/// Exercise 6.1: the pixel at a cell's centre.
///
/// The centre of cell (2, 1) is `(50, 30)`.
pub fn cell_centre(cell: Point) -> (i32, i32) {
    let (x, y) = cell_corner(cell);
    (x + CELL / 2, y + CELL / 2)
}
