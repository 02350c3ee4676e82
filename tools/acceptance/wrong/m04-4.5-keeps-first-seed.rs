//! Exercise 4.5: only the apple is taken from place_apple, so the seed does not move on.

pub fn new_game(seed: u32) -> GameState {
    let apple = place_apple(starting_state(seed)).apple;
    GameState { apple, ..starting_state(seed) }
}
