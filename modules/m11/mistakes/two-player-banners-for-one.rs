//! Exercise 11.7: announcing a win by its side even when there is one player. The
//! status alone does not settle what the banner says.

pub fn view(state: &Pong) -> Scene {
    let as_for_two = Pong {
        mode: Mode::TwoPlayers,
        ..state.clone()
    };
    let help = help(state).map(|words| text(WIDTH / 2, 340, words, 16, TEXT_COLOR));
    let banner = banner(&as_for_two).map(|words| text(WIDTH / 2, 120, words, 24, TEXT_COLOR));
    let texts = texts(state).take(2).chain(help).chain(banner);
    court().chain(pieces(state)).chain(texts).collect()
}
