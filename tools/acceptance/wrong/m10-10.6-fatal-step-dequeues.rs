//! Exercise 10.6: update tests for Playing before the step instead of after it, so a fatal step uses up the queue.

pub fn update(state: GameState, action: Action) -> GameState {
    fn step(state: GameState) -> GameState {
        if state.status != Status::Playing {
            return state;
        }
        let mut next = tick(state);
        if let Some(dir) = next.queued.take() {
            next.next_dir = dir;
        }
        next
    }
    match action {
        Action::Turn { dir } => steer(state, dir),
        Action::Tick => step(state),
        Action::Frame => count_frame(state, step),
        other => speed_update(state, other),
    }
}
