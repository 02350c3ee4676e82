//! Exercise 11.4: changing the order of the other keys when one comes up. That
//! order is the only record of which went down last.

pub fn release(state: Pong, key: Key) -> Pong {
    let mut held = state.held;
    if let Some(index) = held.iter().position(|&down| down == key) {
        held.swap_remove(index);
    }
    Pong { held, ..state }
}
