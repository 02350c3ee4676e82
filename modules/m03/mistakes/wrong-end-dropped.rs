//! Exercise 3.4: dropping the first cell instead of the last. The old head's
//! cell is still under the snake after the move, as its neck.

pub fn remaining_body(state: &GameState) -> Vec<Point> {
    if will_eat(state) {
        state.snake.clone()
    } else {
        state.snake[1..].to_vec()
    }
}
