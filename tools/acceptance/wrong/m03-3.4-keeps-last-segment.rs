//! Exercise 3.4: a snake of one cell is never shortened, for fear of an empty snake.

pub fn remaining_body(state: &GameState) -> Vec<Point> {
    let mut body = state.snake.clone();
    if !will_eat(state) && body.len() > 1 {
        body.pop();
    }
    body
}
