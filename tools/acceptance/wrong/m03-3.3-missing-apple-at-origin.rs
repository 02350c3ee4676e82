//! Exercise 3.3: a missing apple is replaced by (0, 0), so moving into that corner eats when there is no apple.

pub fn will_eat(state: &GameState) -> bool {
    let apple = state.apple.unwrap_or(Point { x: 0, y: 0 });
    next_head(state) == apple
}
