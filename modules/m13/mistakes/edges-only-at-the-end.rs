//! Exercise 13.9: letting cells live beyond a bounded edge until the run is over.
//! Meanwhile they count as neighbours, and so change the cells inside.

pub fn fast_forward(board: Board, count: u32) -> Board {
    let (width, height) = (board.width(), board.height());
    let room = (crate::MAX_SIDE - width.max(height)) / 2;
    let margin = if board.wraps() {
        0
    } else {
        room.min(count as i32)
    };
    let wider = Board::new(width + 2 * margin, height + 2 * margin, board.wraps()).unwrap();
    let shift = |cell: &Point, by: i32| Point {
        x: cell.x + by,
        y: cell.y + by,
    };
    let mut tally = vec![0; (wider.width() * wider.height()) as usize];
    let start: Vec<Point> = board
        .live()
        .iter()
        .map(|cell| shift(cell, margin))
        .collect();
    let live = (0..count).fold(start, |live, _| next_live(&wider, &live, &mut tally));
    board.with_live(live.iter().map(|cell| shift(cell, -margin)))
}
