//! Cells and directions: the two smallest values in the game.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use serde::{Deserialize, Serialize};

/// A cell. (0, 0) is the top left one, and `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Point {
    /// The column, counted from the left.
    pub x: i32,
    /// The row, counted from the top.
    pub y: i32,
}

/// One of the four ways to leave a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// Towards smaller `y`.
    Up,
    /// Towards greater `y`.
    Down,
    /// Towards smaller `x`.
    Left,
    /// Towards greater `x`.
    Right,
}

/// Exercise 1.1: the direction that points the other way.
///
/// `opposite(Direction::Up)` is `Direction::Down`.
pub fn opposite(dir: Direction) -> Direction {
    match dir {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}

/// Exercise 1.2: the cell one step from `point` along `dir`.
///
/// `y` grows downwards, so the neighbour of (3, 5) going `Up` is (3, 4).
/// There is no board here: the answer may have a negative coordinate.
pub fn neighbour(point: Point, dir: Direction) -> Point {
    let Point { x, y } = point;
    match dir {
        Direction::Up => Point { x, y: y - 1 },
        Direction::Down => Point { x, y: y + 1 },
        Direction::Left => Point { x: x - 1, y },
        Direction::Right => Point { x: x + 1, y },
    }
}

/// Exercise 1.3: whether `point` lies on a board of this size.
///
/// Columns and rows are counted from 0. On a board 4 wide and 3 high, (0, 0)
/// and (3, 2) are in bounds; (4, 2) and (0, -1) are not.
pub fn in_bounds(point: Point, width: i32, height: i32) -> bool {
    (0..width).contains(&point.x) && (0..height).contains(&point.y)
}

// These two conversions let a point be written `[x, y]` in JSON.

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Point { x, y }
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}
