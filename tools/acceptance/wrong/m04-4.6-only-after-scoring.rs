//! Exercise 4.6: an apple is placed only when the score rose, so a playing game that had no apple never gets one.

pub fn tick(state: GameState) -> GameState {
    let before = state.score;
    let next = advance(state);
    if next.status == Status::Playing && next.score > before {
        place_apple(next)
    } else {
        next
    }
}
