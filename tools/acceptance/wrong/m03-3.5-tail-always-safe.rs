//! Exercise 3.5: the last cell is always left out instead of using remaining_body, so the tail is safe even when the snake eats there.

pub fn will_crash(state: &GameState) -> bool {
    let next = next_head(state);
    !in_bounds(next, state.width, state.height) || without_last(&state.snake).contains(&next)
}
