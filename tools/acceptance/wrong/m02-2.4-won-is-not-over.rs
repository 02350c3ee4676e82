//! Exercise 2.4: is_over is true only of GameOver, so a won game has not ended.

pub fn is_over(status: Status) -> bool {
    match status {
        Status::GameOver => true,
        Status::Playing | Status::Paused | Status::Won => false,
    }
}
