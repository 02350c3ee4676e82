//! Exercise 10.6: in steer, a key along or against next_dir empties the queue instead of changing nothing.

pub fn steer(state: GameState, dir: Direction) -> GameState {
    if state.status != Status::Playing {
        return state;
    }
    if state.next_dir == state.dir {
        return turn(state, dir);
    }
    let useful = dir != state.next_dir && dir != opposite(state.next_dir);
    GameState { queued: useful.then_some(dir), ..state }
}
