//! Exercise 11.6: Start keeps the held keys but Restart forgets them.

pub fn update(state: Pong, action: Action) -> Pong {
    match (action, state.status) {
        (Action::Frame, Status::Playing) => move_ball(move_paddles(state)),
        (Action::Press { key }, _) => press(state, key),
        (Action::Release { key }, _) => release(state, key),
        (Action::TogglePause, Status::Playing) => Pong { status: Status::Paused, ..state },
        (Action::TogglePause, Status::Paused) => Pong { status: Status::Playing, ..state },
        (Action::Start { mode }, _) => {
            let fresh = new_game(state.seed, mode);
            Pong { held: state.held, ..fresh }
        }
        (Action::Restart, _) => new_game(state.seed, state.mode),
        _ => state,
    }
}
