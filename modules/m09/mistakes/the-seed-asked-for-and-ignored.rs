//! Exercise 9.4: asking for a seed, then playing from 42 whatever the answer. With
//! a fixed seed, every game opens with the same apple.

pub fn program() -> Program {
    random_seed().map(|_| states(42, classic_actions()).map(|state| render(&state)))
}
