//! Exercise 2.3: giving the other fields the values that they have in a new
//! game. A change of status should not undo the game so far.

pub fn with_status(state: GameState, status: Status) -> GameState {
    GameState {
        status,
        ..starting_state(state.seed)
    }
}
