//! Exercise 6.7: unwrapping an apple that is not there, which panics. A game
//! with no apple still has a picture.

pub fn view(state: &GameState) -> Scene {
    std::iter::once(background(state))
        .chain([apple_shape(state).unwrap()])
        .chain(snake_shapes(state))
        .chain([score_text(state)])
        .chain(banner(state))
        .collect()
}
