//! Exercise 6.2: giving the background the board's height as its width, and its
//! width as its height. The parts of a tuple go by position, whatever you name
//! them.

pub fn background(state: &GameState) -> Shape {
    let (h, w) = board_size(state);
    Shape::Rect {
        x: 0,
        y: 0,
        w,
        h,
        color: BACKGROUND_COLOR.into(),
    }
}
