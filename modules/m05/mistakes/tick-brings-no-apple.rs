//! Exercise 5.1: moving the snake on a `Tick` without replacing an eaten apple.
//! A move is only part of a whole step of the game.

pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Tick => m03::advance(state),
        Action::Turn { dir } => turn(state, dir),
        Action::TogglePause | Action::Restart | Action::Frame => state,
    }
}
