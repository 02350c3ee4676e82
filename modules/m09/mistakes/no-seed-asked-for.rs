//! Exercise 9.4: playing from 42 without asking the world for a seed. A seed that
//! a pure function comes up with is the same in every game.

pub fn program() -> Program {
    Io::pure(states(42, classic_actions()).map(|state| render(&state)))
}
