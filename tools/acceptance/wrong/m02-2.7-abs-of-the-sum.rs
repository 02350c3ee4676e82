//! Exercise 2.7: is_connected takes the absolute value of dx + dy rather than of each, so a jump of (2, -1) counts as a step.

pub fn is_connected(cells: &[Point]) -> bool {
    cells.windows(2).all(|pair| {
        let dx = pair[1].x - pair[0].x;
        let dy = pair[1].y - pair[0].y;
        (dx + dy).abs() == 1
    })
}
