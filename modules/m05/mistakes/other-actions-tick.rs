//! Exercise 5.1: treating every action that is not a `Turn` as a `Tick`. There
//! are more than two kinds of action.

pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick => tick(state),
        Action::Turn { dir } => turn(state, dir),
        Action::TogglePause | Action::Restart | Action::Frame => tick(state),
    }
}
