//! Exercise 4.5: moving the snake one cell as well as placing the apple. A new
//! game has not had its first tick yet.

pub fn new_game(seed: u32) -> GameState {
    tick(starting_state(seed))
}
