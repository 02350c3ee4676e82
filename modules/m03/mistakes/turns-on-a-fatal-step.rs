//! Exercise 3.6: changing `dir` on a fatal move. That move is never made, so it
//! is not the way the snake last moved.

pub fn advance(state: GameState) -> GameState {
    if state.status != Status::Playing {
        return state;
    }
    if will_crash(&state) {
        let dir = state.next_dir;
        return with_status(GameState { dir, ..state }, Status::GameOver);
    }
    let (score, apple) = if will_eat(&state) {
        (state.score + 1, None)
    } else {
        (state.score, state.apple)
    };
    GameState {
        snake: prepend(next_head(&state), &remaining_body(&state)),
        dir: state.next_dir,
        score,
        apple,
        ..state
    }
}
