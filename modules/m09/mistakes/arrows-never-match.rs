//! Exercise 9.1: recognising the letters but none of the arrows. Two strings match
//! only if they are exactly alike, capitals included.

pub fn key_to_action(key: &str) -> Option<Action> {
    let dir = match key.to_lowercase().as_str() {
        "ArrowUp" | "w" => Direction::Up,
        "ArrowLeft" | "a" => Direction::Left,
        "ArrowDown" | "s" => Direction::Down,
        "ArrowRight" | "d" => Direction::Right,
        _ => return None,
    };
    Some(Action::Turn { dir })
}
