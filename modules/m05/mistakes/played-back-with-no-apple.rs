//! Exercise 5.5: starting from a board that has no apple yet. The recorded game
//! had one before its first action.

pub fn play_back(
    update: impl Fn(GameState, Action) -> GameState,
    recording: &Recording,
) -> GameState {
    replay(
        update,
        m02::starting_state(recording.seed),
        &recording.actions,
    )
}
