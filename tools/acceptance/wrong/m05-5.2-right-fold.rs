//! Exercise 5.2: the actions are popped from the end, so they are applied last to first.

pub fn replay<S, A: Copy>(update: impl Fn(S, A) -> S, state: S, actions: &[A]) -> S {
    let mut pending = actions.to_vec();
    let mut current = state;
    while let Some(action) = pending.pop() {
        current = update(current, action);
    }
    current
}
