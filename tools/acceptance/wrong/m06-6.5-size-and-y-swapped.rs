//! Exercise 6.5: the baseline and the font size are swapped: y is 16 and the size 18.

pub fn score_text(state: &GameState) -> Shape {
    Shape::Text {
        x: 6,
        y: 16,
        text: format!("Score: {}", state.score),
        color: String::from(TEXT_COLOR),
        size: 18,
        align: Align::Left,
    }
}
