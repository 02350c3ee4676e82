//! Exercise 1.1: the last arm was copied and not edited, so the opposite of Right is Right.

pub fn opposite(dir: Direction) -> Direction {
    match dir {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Right,
    }
}
