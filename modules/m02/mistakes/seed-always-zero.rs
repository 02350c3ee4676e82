//! Exercise 2.1: setting the seed to 0, like the score and the frame. Every
//! game would then get the same apples.

pub fn starting_state(seed: u32) -> GameState {
    let _ = seed;
    GameState {
        width: 20,
        height: 20,
        snake: vec![
            Point { x: 10, y: 10 },
            Point { x: 9, y: 10 },
            Point { x: 8, y: 10 },
        ],
        dir: Direction::Right,
        next_dir: Direction::Right,
        queued: None,
        apple: None,
        score: 0,
        status: Status::Playing,
        seed: 0,
        frame: 0,
    }
}
