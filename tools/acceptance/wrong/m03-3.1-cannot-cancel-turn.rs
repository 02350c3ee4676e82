//! Exercise 3.1: asking for the way the snake last moved is ignored too, so it cannot cancel a pending turn.

pub fn turn(state: GameState, dir: Direction) -> GameState {
    let sideways = dir != state.dir && dir != opposite(state.dir);
    if state.status == Status::Playing && sideways {
        GameState { next_dir: dir, ..state }
    } else {
        state
    }
}
