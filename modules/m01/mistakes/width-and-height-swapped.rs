//! Exercise 1.6: testing `x` against the height and `y` against the width. Both
//! are `i32`, so the compiler cannot tell when they change places.

pub fn on_board(points: &[Point], width: i32, height: i32) -> Vec<Point> {
    points
        .iter()
        .copied()
        .filter(|&point| in_bounds(point, height, width))
        .collect()
}
