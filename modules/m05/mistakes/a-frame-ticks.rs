//! Exercise 5.1: treating a `Frame` as a `Tick`. Both are about time passing, but
//! a frame is shorter than a move.

pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick | Action::Frame => tick(state),
        Action::Turn { dir } => turn(state, dir),
        Action::TogglePause | Action::Restart => state,
    }
}
