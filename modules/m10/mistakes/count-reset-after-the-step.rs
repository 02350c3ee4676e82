//! Exercise 10.2: setting `frame` to 0 in the state that `step` returns. The step
//! may be any function, and whatever it did to the count is then lost.

pub fn count_frame(state: GameState, step: impl Fn(GameState) -> GameState) -> GameState {
    if state.status != Status::Playing {
        return state;
    }
    let frame = state.frame + 1;
    if frame >= moves_every(state.score) {
        GameState {
            frame: 0,
            ..step(state)
        }
    } else {
        GameState { frame, ..state }
    }
}
