//! Exercise 9.6: perform asks the platform for a seed before it looks at the operation, so every Op uses one up.

pub fn perform<P: Platform>(op: &Op, platform: &mut P) -> Answer {
    let seed = platform.random_seed();
    match op {
        Op::Draw { shape } => {
            platform.draw(shape);
            Answer::Done
        }
        Op::RandomSeed => Answer::Number(seed),
        Op::LoadBest => Answer::Number(0),
        Op::SaveBest { .. } => Answer::Done,
    }
}
