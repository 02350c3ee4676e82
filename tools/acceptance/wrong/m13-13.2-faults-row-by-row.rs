//! Exercise 13.2: parse checks length and characters one row at a time, so an early bad character is reported before a later ragged row.

impl Board {
    pub fn parse(rows: &[&str], wrap: bool) -> Result<Board, BoardError> {
        let width = rows.first().map_or(0, |line| line.chars().count());
        let empty = Board::new(width as i32, rows.len() as i32, wrap)?;
        for (row, line) in rows.iter().enumerate() {
            if line.chars().count() != width {
                return Err(BoardError::RaggedRow { row });
            }
            if let Some(found) = line.chars().find(|&c| c != '#' && c != '.') {
                return Err(BoardError::BadCharacter { found });
            }
        }
        Ok(empty.with_live(marked_cells(rows)))
    }
}
