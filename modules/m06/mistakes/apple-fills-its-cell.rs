//! Exercise 6.3: giving the apple a radius of half a cell. It is not meant to
//! touch the edges of its cell.

pub fn apple_shape(state: &GameState) -> Option<Shape> {
    state.apple.map(cell_centre).map(|(x, y)| Shape::Circle {
        x,
        y,
        r: CELL / 2,
        color: APPLE_COLOR.into(),
    })
}
