//! Exercise 3.2: keeping the head on the board when the move would take it off.
//! Later rules could then never see that it hits the wall.

pub fn next_head(state: &GameState) -> Point {
    let target = neighbour(head(state), state.next_dir);
    if in_bounds(target, state.width, state.height) {
        target
    } else {
        head(state)
    }
}
