//! Exercise 10.3: keeping the letters that steer but losing the arrows. M09 knows
//! an arrow only by its exact name, capitals included.

pub fn key_to_action(key: &str) -> Option<Action> {
    match key.to_lowercase().as_str() {
        " " => Some(Action::TogglePause),
        "r" => Some(Action::Restart),
        other => m09::key_to_action(other),
    }
}
