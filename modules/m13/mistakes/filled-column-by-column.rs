//! Exercise 13.5: filling the board column by column. The draws come in a fixed
//! order, so the order of the cells decides which gets which.

pub fn random_fill(board: &Board, mut seed: u32) -> Random<Board> {
    let mut live = Vec::new();
    let column = |x| (0..board.height()).map(move |y| Point { x, y });
    for cell in (0..board.width()).flat_map(column) {
        let drawn = below(3, seed);
        seed = drawn.seed;
        if drawn.value == 0 {
            live.push(cell);
        }
    }
    Random {
        value: board.with_live(live),
        seed,
    }
}
