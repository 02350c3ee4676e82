//! Exercise 10.6: taking the queued turn after a step that ends the game. A game
//! that was playing before the step may be over after it.

pub fn update(state: GameState, action: Action) -> GameState {
    fn step(state: GameState) -> GameState {
        let playing = state.status == Status::Playing;
        let moved = tick(state);
        match moved.queued {
            Some(next_dir) if playing => GameState {
                next_dir,
                queued: None,
                ..moved
            },
            Some(_) | None => moved,
        }
    }
    match action {
        Action::Turn { dir } => steer(state, dir),
        Action::Tick => step(state),
        Action::Frame => count_frame(state, step),
        Action::TogglePause | Action::Restart => speed_update(state, action),
    }
}
