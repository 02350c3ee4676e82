//! Exercise 9.1: taking an arrow's name in small letters for the arrow. Only the
//! letter keys have two spellings.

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
