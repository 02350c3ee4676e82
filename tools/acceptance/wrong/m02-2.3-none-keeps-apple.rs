//! Exercise 2.3: with_apple given None keeps the old apple instead of removing it.

pub fn with_apple(state: GameState, apple: Option<Point>) -> GameState {
    match apple {
        Some(cell) => GameState { apple: Some(cell), ..state },
        None => state,
    }
}
