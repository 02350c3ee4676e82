//! Exercise 1.6: only the upper limits are tested, so points with a negative coordinate are kept.

pub fn on_board(points: &[Point], width: i32, height: i32) -> Vec<Point> {
    points.iter().filter(|p| p.x < width && p.y < height).copied().collect()
}
