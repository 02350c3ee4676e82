//! Exercise 2.5: leaving out the snake's last cell. The tail takes up a cell as
//! much as the head does.

pub fn occupies(state: &GameState, point: Point) -> bool {
    state.snake[..state.snake.len() - 1].contains(&point)
}
