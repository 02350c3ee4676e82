//! Exercise 9.6: answering `LoadBest` with `Done`. Even with no storage, the
//! program that asked is waiting for a score.

pub fn perform<P: Platform>(op: &Op, platform: &mut P) -> Answer {
    match op {
        Op::Draw { shape } => {
            platform.draw(shape);
            Answer::Done
        }
        Op::RandomSeed => Answer::Number(platform.random_seed()),
        Op::LoadBest | Op::SaveBest { .. } => Answer::Done,
    }
}
