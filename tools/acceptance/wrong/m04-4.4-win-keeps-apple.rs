//! Exercise 4.4: on a full board the status becomes Won but the old apple is not removed.

pub fn place_apple(state: GameState) -> GameState {
    let Some(drawn) = pick(&free_cells(&state), state.seed) else {
        return GameState { status: Status::Won, ..state };
    };
    GameState { apple: Some(drawn.value), seed: drawn.seed, ..state }
}
