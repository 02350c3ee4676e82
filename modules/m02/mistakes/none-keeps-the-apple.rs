//! Exercise 2.3: keeping the old apple when given `None`. Here `None` is a
//! value like any other, not a request to change nothing.

pub fn with_apple(state: GameState, apple: Option<Point>) -> GameState {
    GameState {
        apple: apple.or(state.apple),
        ..state
    }
}
