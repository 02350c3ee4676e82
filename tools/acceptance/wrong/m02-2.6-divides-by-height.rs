//! Exercise 2.6: all_cells finds the row by dividing the index by the height, which is right only on square boards.

pub fn all_cells(width: i32, height: i32) -> Vec<Point> {
    (0..width * height).map(|i| Point { x: i % width, y: i / height }).collect()
}
