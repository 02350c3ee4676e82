//! Exercise 5.5: playback stops once the game is over, so later actions never reach the given update.

pub fn play_back(
    update: impl Fn(GameState, Action) -> GameState,
    recording: &Recording,
) -> GameState {
    let mut state = new_game(recording.seed);
    for &action in &recording.actions {
        if m02::is_over(state.status) {
            break;
        }
        state = update(state, action);
    }
    state
}
