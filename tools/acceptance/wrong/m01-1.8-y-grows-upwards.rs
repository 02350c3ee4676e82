//! Exercise 1.8: the offsets are written out again with y growing upwards, so Up and Down are swapped.

pub fn mover(dir: Direction) -> impl Fn(Point) -> Point {
    let (dx, dy) = match dir {
        Direction::Up => (0, 1),
        Direction::Down => (0, -1),
        Direction::Left => (-1, 0),
        Direction::Right => (1, 0),
    };
    move |p: Point| Point { x: p.x + dx, y: p.y + dy }
}
