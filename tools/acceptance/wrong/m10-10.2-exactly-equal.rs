//! Exercise 10.2: count_frame steps only when the count equals moves_every, not when it has passed it.

pub fn count_frame(state: GameState, step: impl Fn(GameState) -> GameState) -> GameState {
    match state.status {
        Status::Playing if state.frame + 1 == moves_every(state.score) => {
            step(GameState { frame: 0, ..state })
        }
        Status::Playing => GameState { frame: state.frame + 1, ..state },
        _ => state,
    }
}
