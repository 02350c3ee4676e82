//! Exercise 6.4: the body loop does not skip the head, so the head's cell gets a second rectangle in the body colour.

pub fn snake_shapes(state: &GameState) -> Vec<Shape> {
    let square = |cell: m01::Point, color: &str| {
        let (x, y) = cell_corner(cell);
        Shape::Rect { x: x + 1, y: y + 1, w: 18, h: 18, color: color.into() }
    };
    let mut shapes = vec![square(state.snake[0], HEAD_COLOR)];
    for &cell in &state.snake {
        shapes.push(square(cell, BODY_COLOR));
    }
    shapes
}
