//! Exercise 2.2: pop is taken to remove the first item, so the tail is returned.

pub fn head(state: &GameState) -> Point {
    state.snake.clone().pop().expect("the snake is never empty")
}
