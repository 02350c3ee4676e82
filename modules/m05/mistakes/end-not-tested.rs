//! Exercise 5.4: never testing the state that is left when the actions run out.
//! There is one more state than there are actions.

pub fn steps_until<S: Clone, A: Copy>(
    update: impl Fn(S, A) -> S,
    state: S,
    actions: &[A],
    reached: impl Fn(&S) -> bool,
) -> Option<usize> {
    history(update, state, actions)[..actions.len()]
        .iter()
        .position(reached)
}
