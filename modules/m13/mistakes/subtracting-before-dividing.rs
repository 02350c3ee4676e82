//! Exercise 13.7: subtracting from a pixel's position before dividing it. The
//! lowest `i32` has no room below it, so the subtraction panics.

pub fn cell_at(x: i32, y: i32) -> Point {
    Point {
        x: x.div_euclid(CELL),
        y: (y - CELL).div_euclid(CELL),
    }
}
