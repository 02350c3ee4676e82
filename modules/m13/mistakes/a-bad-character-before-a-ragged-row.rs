//! Exercise 13.2: reporting a bad character although a later row is ragged. The
//! kinds of fault have an order of their own, whichever is met first.

impl Board {
    pub fn parse(rows: &[&str], wrap: bool) -> Result<Board, BoardError> {
        let side = |count| i32::try_from(count).or(Err(BoardError::BadSize));
        let width = rows.first().map_or(0, |row| row.chars().count());
        let empty = Board::new(side(width)?, side(rows.len())?, wrap)?;
        for (row, marks) in rows.iter().enumerate() {
            if marks.chars().count() != width {
                return Err(BoardError::RaggedRow { row });
            }
            if let Some(found) = marks.chars().find(|mark| !matches!(mark, '#' | '.')) {
                return Err(BoardError::BadCharacter { found });
            }
        }
        Ok(empty.with_live(marked_cells(rows)))
    }
}
