//! Exercise 6.1: making the board as high as it is wide. The usual board is
//! square, but not every board is.

pub fn board_size(state: &GameState) -> (i32, i32) {
    (state.width * CELL, state.width * CELL)
}
