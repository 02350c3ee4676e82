//! Exercise 4.4: leaving the old apple on a full board. It would lie under the
//! snake, where no apple can be.

pub fn place_apple(state: GameState) -> GameState {
    match pick(&free_cells(&state), state.seed) {
        Some(cell) => GameState {
            apple: Some(cell.value),
            seed: cell.seed,
            ..state
        },
        None => GameState {
            status: Status::Won,
            ..state
        },
    }
}
