//! Exercise 2.4: counting only a lost game as ended. Losing is not the only way
//! for a game to end.

pub fn is_over(status: Status) -> bool {
    status == Status::GameOver
}
