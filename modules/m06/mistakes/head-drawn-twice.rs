//! Exercise 6.4: drawing the head and then drawing it again as part of the
//! body. The later shape covers the earlier one, so the head's colour is never
//! seen.

pub fn snake_shapes(state: &GameState) -> Vec<Shape> {
    let segment = |cell, color: &str| {
        let (x, y) = cell_corner(cell);
        Shape::Rect {
            x: x + 1,
            y: y + 1,
            w: CELL - 2,
            h: CELL - 2,
            color: color.into(),
        }
    };
    let body = state.snake.iter().map(|&cell| segment(cell, BODY_COLOR));
    std::iter::once(segment(state.snake[0], HEAD_COLOR))
        .chain(body)
        .collect()
}
