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
    let w = state.width * CELL;
    let h = state.height * CELL;
    return (w, h);
}

/// Exercise 6.1: the pixel at a cell's top left corner.
///
/// The corner of cell (2, 1) is `(40, 20)`.
pub fn cell_corner(cell: Point) -> (i32, i32) {
    let x = cell.x * CELL;
    let y = cell.y * CELL;
    return (x, y);
}

/// Exercise 6.1: the pixel at a cell's centre.
///
/// The centre of cell (2, 1) is `(50, 30)`.
pub fn cell_centre(cell: Point) -> (i32, i32) {
    let mut p = cell_corner(cell);
    p.0 += CELL / 2;
    p.1 += CELL / 2;
    return p;
}
