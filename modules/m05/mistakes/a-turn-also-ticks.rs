//! Exercise 5.1: moving the snake on a `Turn` too. Pressing keys would then
//! make the game run faster.

pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick => tick(state),
        Action::Turn { dir } => tick(turn(state, dir)),
        Action::TogglePause | Action::Restart | Action::Frame => state,
    }
}
