//! Exercise 3.4: dropping the last cell even when the snake is about to eat. It
//! could then never grow.

pub fn remaining_body(state: &GameState) -> Vec<Point> {
    without_last(&state.snake)
}
