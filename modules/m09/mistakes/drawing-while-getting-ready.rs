//! Exercise 9.4: drawing the new game while the program gets ready. The stream
//! opens with that picture already, so it is drawn twice.

pub fn program() -> Program {
    random_seed().and_then(|seed| {
        let drawings = states(seed, classic_actions()).map(|state| render(&state));
        render(&new_game(seed)).then(Io::pure(drawings))
    })
}
