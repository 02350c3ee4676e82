//! Exercise 11.6: forgetting the held keys on a `Restart`, though not on a
//! `Start`. Whichever action begins the new game, the fingers have not moved.

pub fn update(state: Pong, action: Action) -> Pong {
    match action {
        Action::Frame if state.status == Status::Playing => move_ball(move_paddles(state)),
        Action::Frame => state,
        Action::Press { key } => press(state, key),
        Action::Release { key } => release(state, key),
        Action::TogglePause => toggle_pause(state),
        Action::Restart => new_game(state.seed, state.mode),
        Action::Start { mode } => start(mode, state),
    }
}
