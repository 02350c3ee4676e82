//! Exercise 3.2: the head goes along dir instead of next_dir.

pub fn next_head(state: &GameState) -> Point {
    let GameState { snake, dir, .. } = state;
    neighbour(snake[0], *dir)
}
