//! Exercise 10.3: restarting only on the small letter. With Shift or Caps Lock on,
//! the same key arrives as another string.

pub fn key_to_action(key: &str) -> Option<Action> {
    match key {
        " " => Some(Action::TogglePause),
        "r" => Some(Action::Restart),
        _ => m09::key_to_action(key),
    }
}
