//! Exercise 10.8: replaying under M05's rules. They know nothing of frames, pauses,
//! restarts or the queue, so the replay is not the game that was played.

pub fn frames(recording: &Recording) -> Vec<GameState> {
    history(m05::update, new_game(recording.seed), &recording.actions)
}
