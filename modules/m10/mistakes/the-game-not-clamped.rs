//! Exercise 10.7: letting a long gap in time reach the game whole. After a while in
//! a hidden tab, every missed frame is played at once.

pub fn program() -> Program {
    random_seed().and_then(|seed| {
        load_best().map(move |best| {
            sessions(seed, best, speed_actions()).map(|session| render_session(&session))
        })
    })
}
