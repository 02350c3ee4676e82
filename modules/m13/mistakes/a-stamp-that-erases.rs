//! Exercise 13.5: keeping only the picture's cells, so that the others die.
//! `with_live` replaces a board's cells: it does not add to them.

pub fn stamp(board: &Board, picture: &[&str], corner: Point) -> Board {
    let added = marked_cells(picture).into_iter().filter_map(|mark| {
        board.locate(Point {
            x: corner.x + mark.x,
            y: corner.y + mark.y,
        })
    });
    board.with_live(added)
}
