//! Exercise 1.2: going Up or Left stops at 0 instead of giving a negative coordinate.

pub fn neighbour(point: Point, dir: Direction) -> Point {
    let Point { x, y } = point;
    match dir {
        Direction::Up => Point { x, y: (y - 1).max(0) },
        Direction::Down => Point { x, y: y + 1 },
        Direction::Left => Point { x: (x - 1).max(0), y },
        Direction::Right => Point { x: x + 1, y },
    }
}
