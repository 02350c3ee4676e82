//! Exercise 4.6: placing a missing apple after a fatal move. A game that was
//! playing before the move may be over after it.

pub fn tick(state: GameState) -> GameState {
    let playing = state.status == Status::Playing;
    let moved = advance(state);
    if playing && moved.apple.is_none() {
        place_apple(moved)
    } else {
        moved
    }
}
