//! Exercise 13.5: stamp locates the corner first and gives up if it is off a bounded board, losing the part of the picture that is on it.

pub fn stamp(board: &Board, picture: &[&str], corner: Point) -> Board {
    let Some(corner) = board.locate(corner) else {
        return board.clone();
    };
    let mut live = board.live().clone();
    for mark in marked_cells(picture) {
        if let Some(cell) = board.locate(Point { x: corner.x + mark.x, y: corner.y + mark.y }) {
            live.insert(cell);
        }
    }
    board.with_live(live)
}
