//! Functions as values: made by one function, handed to another.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use crate::{Direction, Point, neighbour};

/// Exercise 1.8: a function that moves any point one step along `dir`.
///
/// `mover(Direction::Left)` is a function that takes (4, 4) to (3, 4). It
/// outlives this call, so it must own what it remembers: see `move` closures.
pub fn mover(dir: Direction) -> impl Fn(Point) -> Point {
    move |point| neighbour(point, dir)
}

/// Exercise 1.9: one function that applies `first`, then `second` to the result.
///
/// `compose(|n| n + 1, |n| n * 10)` is a function that takes 2 to 30.
///
/// Laws: composing with `|x| x`, on either side, changes nothing, and it does
/// not matter how three functions are bracketed.
pub fn compose<A, B, C>(first: impl Fn(A) -> B, second: impl Fn(B) -> C) -> impl Fn(A) -> C {
    move |x| second(first(x))
}
