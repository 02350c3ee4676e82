//! Exercise 1.5: the points are popped off a copy of the list, so they come out in reverse order.

pub fn shift_all(points: &[Point], dir: Direction) -> Vec<Point> {
    let mut left = points.to_vec();
    let mut moved = Vec::new();
    while let Some(point) = left.pop() {
        moved.push(neighbour(point, dir));
    }
    moved
}
