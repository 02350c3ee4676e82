//! Exercise 2.8: the apple is checked against the snake but not against the edges of the board.

pub fn is_valid(state: &GameState) -> bool {
    if state.snake.is_empty() {
        return false;
    }
    for &cell in &state.snake {
        if !in_bounds(cell, state.width, state.height) {
            return false;
        }
    }
    if let Some(apple) = state.apple {
        if occupies(state, apple) {
            return false;
        }
    }
    is_connected(&state.snake) && all_distinct(&state.snake)
}
