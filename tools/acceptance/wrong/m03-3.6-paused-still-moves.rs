//! Exercise 3.6: only a game that is over is left alone, so a paused snake moves.

pub fn advance(state: GameState) -> GameState {
    if m02::is_over(state.status) {
        state
    } else if will_crash(&state) {
        with_status(state, Status::GameOver)
    } else {
        let ate = will_eat(&state);
        GameState {
            snake: prepend(next_head(&state), &remaining_body(&state)),
            dir: state.next_dir,
            score: state.score + u32::from(ate),
            apple: if ate { None } else { state.apple },
            ..state
        }
    }
}
