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
    std::iter::once(first).chain(rest.iter().cloned()).collect()
}

/// Exercise 1.4: a new list of everything but the last item.
///
/// `without_last(&[1, 2, 3])` is `[1, 2]`. An empty list stays empty.
pub fn without_last<T: Clone>(items: &[T]) -> Vec<T> {
    match items {
        [] => Vec::new(),
        [init @ .., _] => init.to_vec(),
    }
}

/// Exercise 1.5: every point moved one step along `dir`, in the same order.
///
/// Shifting (0, 0) and (2, 5) `Right` gives (1, 0) and (3, 5). Try the
/// iterator method `map`.
pub fn shift_all(points: &[Point], dir: Direction) -> Vec<Point> {
    points.iter().map(|&point| neighbour(point, dir)).collect()
}

/// Exercise 1.6: only the points that are in bounds, in the same order.
///
/// Of (0, 0), (9, 9) and (1, 1), a 2 × 2 board keeps (0, 0) and (1, 1). Try
/// the iterator method `filter`.
pub fn on_board(points: &[Point], width: i32, height: i32) -> Vec<Point> {
    points
        .iter()
        .copied()
        .filter(|&point| in_bounds(point, width, height))
        .collect()
}

/// Exercise 1.7: where you end up after taking each step in turn.
///
/// From (0, 0), `Right`, `Right`, `Down` ends at (2, 1). With no steps you
/// stay at `start`. Try the iterator method `fold`.
pub fn walk(start: Point, steps: &[Direction]) -> Point {
    steps.iter().copied().fold(start, neighbour)
}
