//! Exercise 9.4: the program asks for a seed but joins with then, and always plays the game of seed 42.

pub fn program() -> Program {
    let drawings = states(42, classic_actions()).map(|state: GameState| render(&state));
    random_seed().then(Io::pure(drawings))
}
