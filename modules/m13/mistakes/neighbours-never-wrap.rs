//! Exercise 13.4: stepping a wrapping board as if it were bounded. Where the edges
//! are joined, a point just beyond one stands for a cell at the other.

pub fn step(board: &Board) -> Board {
    let bounded = Board::new(board.width(), board.height(), false).expect("the size is a board's");
    let mut counts = BTreeMap::new();
    for cell in board.live().iter().flat_map(|&cell| around(&bounded, cell)) {
        *counts.entry(cell).or_insert(0) += 1;
    }
    let next = counts
        .into_iter()
        .filter(|&(cell, count)| count == 3 || (count == 2 && board.live().contains(&cell)))
        .map(|(cell, _)| cell);
    board.with_live(next)
}
