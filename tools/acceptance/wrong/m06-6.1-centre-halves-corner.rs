//! Exercise 6.1: cell_centre has its brackets misplaced, and halves the corner along with the cell size.

pub fn cell_centre(cell: Point) -> (i32, i32) {
    let (x, y) = cell_corner(cell);
    ((x + CELL) / 2, (y + CELL) / 2)
}
