//! Exercise 13.4: taking one step more than `count`. The board that comes in is
//! generation 0, and it takes no step to get there.

pub fn generations(board: Board, count: u32) -> Board {
    (0..=count).fold(board, |board, _| step(&board))
}
