//! Exercise 9.1: the whole key is lowercased, so spellings such as "arrowup" are turns too.

pub fn key_to_action(key: &str) -> Option<Action> {
    let dir = match key.to_lowercase().as_str() {
        "arrowup" | "w" => Direction::Up,
        "arrowleft" | "a" => Direction::Left,
        "arrowdown" | "s" => Direction::Down,
        "arrowright" | "d" => Direction::Right,
        _ => return None,
    };
    Some(Action::Turn { dir })
}
