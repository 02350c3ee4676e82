//! Exercise 7.3: listing only the operations that are answered with `Done`.
//! Those that ask for a number are part of the trace too.

pub fn trace<A>(io: Io<A>, seed: u32) -> (A, Vec<Op>) {
    let mut ops = Vec::new();
    let value = run(io, |op| match op {
        Op::RandomSeed => Answer::Number(seed),
        Op::LoadBest => Answer::Number(0),
        Op::Draw { .. } | Op::SaveBest { .. } => {
            ops.push(op.clone());
            Answer::Done
        }
    });
    (value, ops)
}
