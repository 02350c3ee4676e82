//! Exercise 2.7: letting a cell be followed by itself. Being no steps apart is
//! not the same as sharing a side.

pub fn is_connected(cells: &[Point]) -> bool {
    cells.windows(2).all(|pair| distance(pair[0], pair[1]) <= 1)
}
