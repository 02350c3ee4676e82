//! Exercise 10.2: resuming any game that is not playing. There are four statuses,
//! and one press of Space would bring a finished game back to life.

pub fn toggle_pause(state: GameState) -> GameState {
    let status = if state.status == Status::Playing {
        Status::Paused
    } else {
        Status::Playing
    };
    GameState { status, ..state }
}
