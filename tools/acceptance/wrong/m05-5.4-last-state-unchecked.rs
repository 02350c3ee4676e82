//! Exercise 5.4: the state after the final action is never tested.

pub fn steps_until<S: Clone, A: Copy>(
    update: impl Fn(S, A) -> S,
    state: S,
    actions: &[A],
    reached: impl Fn(&S) -> bool,
) -> Option<usize> {
    let mut current = state;
    for (taken, &action) in actions.iter().enumerate() {
        if reached(&current) {
            return Some(taken);
        }
        current = update(current, action);
    }
    None
}
