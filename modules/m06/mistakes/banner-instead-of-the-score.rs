//! Exercise 6.7: leaving out the score when there is a banner. A game that has
//! stopped still has a score to show.

pub fn view(state: &GameState) -> Scene {
    std::iter::once(background(state))
        .chain(apple_shape(state))
        .chain(snake_shapes(state))
        .chain([banner(state).unwrap_or_else(|| score_text(state))])
        .collect()
}
