//! Exercise 3.3: unwrapping the apple, which panics when there is none. A board
//! with no apple is an ordinary state.

pub fn will_eat(state: &GameState) -> bool {
    state.apple.unwrap() == next_head(state)
}
