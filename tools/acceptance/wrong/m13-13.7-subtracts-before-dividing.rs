//! Exercise 13.7: cell_at takes the bar's height from y before dividing, which overflows near i32::MIN.

pub fn cell_at(x: i32, y: i32) -> Point {
    Point { x: x.div_euclid(CELL), y: (y - CELL).div_euclid(CELL) }
}
