//! Exercise 5.3: each state is recorded before its action, and the final state is never added.

pub fn history<S: Clone, A: Copy>(update: impl Fn(S, A) -> S, state: S, actions: &[A]) -> Vec<S> {
    let mut states = Vec::with_capacity(actions.len() + 1);
    let mut current = state;
    for &action in actions {
        states.push(current.clone());
        current = update(current, action);
    }
    states
}
