//! Exercise 10.6: taking the queued turn after a `Frame` that only counts. The
//! snake has not moved, so the first turn is overwritten before it gets its move.

pub fn update(state: GameState, action: Action) -> GameState {
    match action {
        Action::Turn { dir } => steer(state, dir),
        Action::Tick => step(state),
        Action::Frame => {
            let counted = count_frame(state, tick);
            match counted.queued {
                Some(next_dir) if counted.status == Status::Playing => GameState {
                    next_dir,
                    queued: None,
                    ..counted
                },
                _ => counted,
            }
        }
        Action::TogglePause | Action::Restart => speed_update(state, action),
    }
}
