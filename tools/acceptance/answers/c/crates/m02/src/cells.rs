//! Which cells are taken and which are free.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m01::Point;

use crate::GameState;

/// Exercise 2.5: whether any part of the snake is on `point`.
///
/// The head and the tail both count. The apple does not.
pub fn occupies(state: &GameState, point: Point) -> bool {
    for i in 0..state.snake.len() {
        if state.snake[i].x == point.x && state.snake[i].y == point.y {
            return true;
        }
    }
    return false;
}

/// Exercise 2.6: every cell of a board, row by row, left to right.
///
/// `all_cells(2, 2)` is (0, 0), (1, 0), (0, 1), (1, 1).
pub fn all_cells(width: i32, height: i32) -> Vec<Point> {
    let mut cells: Vec<Point> = Vec::new();
    for y in 0..height {
        for x in 0..width {
            cells.push(Point { x: x, y: y });
        }
    }
    return cells;
}

/// Exercise 2.6: the cells not under the snake, row by row, left to right.
///
/// The apple's cell counts as free. The order matters: M04 places the apple
/// by its position in this list.
pub fn free_cells(state: &GameState) -> Vec<Point> {
    let all = all_cells(state.width, state.height);
    let mut free: Vec<Point> = Vec::new();
    for i in 0..all.len() {
        if occupies(state, all[i]) == false {
            free.push(all[i]);
        }
    }
    return free;
}
