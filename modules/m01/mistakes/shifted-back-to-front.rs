//! Exercise 1.5: moving every point well but listing them back to front. The
//! order of a list is part of its value.

pub fn shift_all(points: &[Point], dir: Direction) -> Vec<Point> {
    points
        .iter()
        .rev()
        .map(|&point| neighbour(point, dir))
        .collect()
}
