//! Exercise 3.6: dir becomes next_dir before the crash test, so a fatal move changes more than the status.

pub fn advance(state: GameState) -> GameState {
    if state.status != Status::Playing {
        return state;
    }
    let state = GameState { dir: state.next_dir, ..state };
    if will_crash(&state) {
        return with_status(state, Status::GameOver);
    }
    let snake = prepend(next_head(&state), &remaining_body(&state));
    if will_eat(&state) {
        GameState { snake, score: state.score + 1, apple: None, ..state }
    } else {
        GameState { snake, ..state }
    }
}
