//! Exercise 10.3: the lowercased key is passed on to M09, so the arrow keys stop working.

pub fn key_to_action(key: &str) -> Option<Action> {
    let key = key.to_lowercase();
    match key.as_str() {
        " " => Some(Action::TogglePause),
        "r" => Some(Action::Restart),
        other => m09::key_to_action(other),
    }
}
