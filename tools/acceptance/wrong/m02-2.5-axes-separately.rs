//! Exercise 2.5: the column and the row are looked for separately, so they may match different segments of a bent snake.

pub fn occupies(state: &GameState, point: Point) -> bool {
    let column = state.snake.iter().any(|cell| cell.x == point.x);
    let row = state.snake.iter().any(|cell| cell.y == point.y);
    column && row
}
