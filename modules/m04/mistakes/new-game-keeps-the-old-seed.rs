//! Exercise 4.5: placing the apple but keeping the seed that you were given.
//! The second apple is then drawn from the same number as the first.

pub fn new_game(seed: u32) -> GameState {
    GameState {
        seed,
        ..place_apple(starting_state(seed))
    }
}
