//! Exercise 2.1: listing the snake's cells from the tail to the head. The order
//! of the list is what says which end leads.

pub fn starting_state(seed: u32) -> GameState {
    GameState {
        width: 20,
        height: 20,
        snake: vec![
            Point { x: 8, y: 10 },
            Point { x: 9, y: 10 },
            Point { x: 10, y: 10 },
        ],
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
