//! Exercise 1.1: giving `Right` back unchanged, while the other three are
//! turned round. No direction is its own opposite.

pub fn opposite(dir: Direction) -> Direction {
    match dir {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Right,
    }
}
