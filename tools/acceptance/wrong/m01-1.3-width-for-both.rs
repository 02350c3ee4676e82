//! Exercise 1.3: the row is compared with the width instead of the height.

pub fn in_bounds(point: Point, width: i32, height: i32) -> bool {
    let _ = height;
    (0..width).contains(&point.x) && (0..width).contains(&point.y)
}
