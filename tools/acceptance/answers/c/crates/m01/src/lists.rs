//! Lists that are rebuilt rather than changed.
//!
//! Each function borrows a list and returns a new value, so its caller still
//! has the list it began with.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use crate::{Direction, Point, in_bounds, neighbour};

/// Exercise 1.4: a new list of `first`, then everything in `rest`.
///
/// `prepend(1, &[2, 3])` is `[1, 2, 3]`.
pub fn prepend<T: Clone>(first: T, rest: &[T]) -> Vec<T> {
    let mut result: Vec<T> = Vec::new();
    result.push(first);
    for i in 0..rest.len() {
        result.push(rest[i].clone());
    }
    return result;
}

/// Exercise 1.4: a new list of everything but the last item.
///
/// `without_last(&[1, 2, 3])` is `[1, 2]`. An empty list stays empty.
pub fn without_last<T: Clone>(items: &[T]) -> Vec<T> {
    let mut result: Vec<T> = Vec::new();
    let mut i = 0;
    while i + 1 < items.len() {
        result.push(items[i].clone());
        i += 1;
    }
    return result;
}

/// Exercise 1.5: every point moved one step along `dir`, in the same order.
///
/// Shifting (0, 0) and (2, 5) `Right` gives (1, 0) and (3, 5). Try the
/// iterator method `map`.
pub fn shift_all(points: &[Point], dir: Direction) -> Vec<Point> {
    let mut result = points.to_vec();
    for i in 0..result.len() {
        result[i] = neighbour(result[i], dir);
    }
    return result;
}

/// Exercise 1.6: only the points that are in bounds, in the same order.
///
/// Of (0, 0), (9, 9) and (1, 1), a 2 × 2 board keeps (0, 0) and (1, 1). Try
/// the iterator method `filter`.
pub fn on_board(points: &[Point], width: i32, height: i32) -> Vec<Point> {
    let mut result: Vec<Point> = Vec::new();
    for i in 0..points.len() {
        if in_bounds(points[i], width, height) == true {
            result.push(points[i]);
        }
    }
    return result;
}

/// Exercise 1.7: where you end up after taking each step in turn.
///
/// From (0, 0), `Right`, `Right`, `Down` ends at (2, 1). With no steps you
/// stay at `start`. Try the iterator method `fold`.
pub fn walk(start: Point, steps: &[Direction]) -> Point {
    if steps.len() == 0 {
        return start;
    }
    return walk(neighbour(start, steps[0]), &steps[1..]);
}
