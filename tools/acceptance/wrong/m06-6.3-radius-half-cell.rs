//! Exercise 6.3: the radius is half a cell, 10, instead of 8.

pub fn apple_shape(state: &GameState) -> Option<Shape> {
    let (x, y) = cell_centre(state.apple?);
    Some(Shape::Circle { x, y, r: CELL / 2, color: APPLE_COLOR.into() })
}
