//! Exercise 6.2: the board's width is used for the height as well.

pub fn background(state: &GameState) -> Shape {
    let side = state.width * CELL;
    Shape::Rect { x: 0, y: 0, w: side, h: side, color: BACKGROUND_COLOR.to_string() }
}
