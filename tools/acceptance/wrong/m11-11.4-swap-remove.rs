//! Exercise 11.4: release uses swap_remove, which changes the order of the keys still held.

pub fn release(state: Pong, key: Key) -> Pong {
    let mut held = state.held.clone();
    if let Some(at) = held.iter().position(|&k| k == key) {
        held.swap_remove(at);
    }
    Pong { held, ..state }
}
