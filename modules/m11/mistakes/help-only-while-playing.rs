//! Exercise 11.7: hiding the help when the game is not playing. The help and the
//! banner do not take turns: a ball can be waiting in any status.

pub fn view(state: &Pong) -> Scene {
    let wait = if state.status == Status::Playing {
        state.wait
    } else {
        0
    };
    let shown = Pong {
        wait,
        ..state.clone()
    };
    court().chain(pieces(state)).chain(texts(&shown)).collect()
}
