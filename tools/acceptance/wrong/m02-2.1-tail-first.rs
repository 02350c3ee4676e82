//! Exercise 2.1: the snake is built from an ascending range, so it is listed tail first.

pub fn starting_state(seed: u32) -> GameState {
    GameState {
        width: 20,
        height: 20,
        snake: (8..=10).map(|x| Point { x, y: 10 }).collect(),
        dir: Direction::Right,
        next_dir: Direction::Right,
        queued: None,
        apple: None,
        score: 0,
        status: Status::Playing,
        seed,
        frame: 0,
    }
}
