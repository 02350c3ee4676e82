//! Exercise 5.4: finding nothing when the condition first holds after the last
//! action. That action leads to a state like any other.

pub fn steps_until<S: Clone, A: Copy>(
    update: impl Fn(S, A) -> S,
    state: S,
    actions: &[A],
    reached: impl Fn(&S) -> bool,
) -> Option<usize> {
    history(update, state, actions)[..actions.len().max(1)]
        .iter()
        .position(reached)
}
