//! Exercise 3.6: scoring the apple when it is one cell beyond the new head.
//! Asked of a snake that has already moved, `will_eat` is about the move after
//! this one.

pub fn advance(state: GameState) -> GameState {
    if state.status != Status::Playing {
        return state;
    }
    if will_crash(&state) {
        return with_status(state, Status::GameOver);
    }
    let moved = GameState {
        snake: prepend(next_head(&state), &remaining_body(&state)),
        dir: state.next_dir,
        ..state
    };
    if will_eat(&moved) {
        GameState {
            score: moved.score + 1,
            apple: None,
            ..moved
        }
    } else {
        moved
    }
}
