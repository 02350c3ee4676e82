//! Exercise 5.1: Frame is treated as a Tick instead of changing nothing.

pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick | Action::Frame => tick(state),
        Action::Turn { dir } => turn(state, dir),
        Action::TogglePause | Action::Restart => state,
    }
}
