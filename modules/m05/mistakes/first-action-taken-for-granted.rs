//! Exercise 5.2: reaching for the first action before asking whether there is
//! one. An empty list can be replayed too.

pub fn replay<S, A: Copy>(update: impl Fn(S, A) -> S, state: S, actions: &[A]) -> S {
    let first = update(state, actions[0]);
    actions[1..].iter().copied().fold(first, update)
}
