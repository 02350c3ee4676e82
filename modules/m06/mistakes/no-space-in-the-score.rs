//! Exercise 6.5: running the number straight on from the colon. Texts are
//! compared character by character, spaces included.

pub fn score_text(state: &GameState) -> Shape {
    Shape::Text {
        x: 6,
        y: 18,
        text: format!("Score:{}", state.score),
        color: TEXT_COLOR.into(),
        size: 16,
        align: Align::Left,
    }
}
