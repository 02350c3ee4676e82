//! Exercise 6.7: the banner is shown instead of the score rather than after it.

pub fn view(state: &GameState) -> Scene {
    let mut scene = vec![background(state)];
    scene.extend(apple_shape(state));
    scene.extend(snake_shapes(state));
    match banner(state) {
        Some(text) => scene.push(text),
        None => scene.push(score_text(state)),
    }
    scene
}
