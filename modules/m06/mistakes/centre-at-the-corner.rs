//! Exercise 6.1: giving the cell's corner as its centre. The half cell is
//! missing or rounded away: in whole numbers, `1 / 2` is 0.

pub fn cell_centre(cell: Point) -> (i32, i32) {
    cell_corner(cell)
}
