//! Exercise 5.3: applying every action to the first state. Each entry then
//! shows one action alone, and not the game so far.

pub fn history<S: Clone, A: Copy>(update: impl Fn(S, A) -> S, state: S, actions: &[A]) -> Vec<S> {
    let later = actions.iter().map(|&action| update(state.clone(), action));
    std::iter::once(state.clone()).chain(later).collect()
}
