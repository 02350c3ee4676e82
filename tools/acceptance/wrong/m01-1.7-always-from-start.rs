//! Exercise 1.7: each step is taken from start instead of from the accumulator, so only the last counts.

pub fn walk(start: Point, steps: &[Direction]) -> Point {
    steps.iter().fold(start, |_here, &dir| neighbour(start, dir))
}
