//! Exercise 10.2: speed_update sets frame to 0 on a Tick as well, since that is a move.

pub fn speed_update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick if state.status == Status::Playing => tick(GameState { frame: 0, ..state }),
        Action::Tick | Action::Turn { .. } => m05::update(state, action),
        Action::TogglePause => toggle_pause(state),
        Action::Restart => new_game(state.seed),
        Action::Frame => count_frame(state, tick),
    }
}
