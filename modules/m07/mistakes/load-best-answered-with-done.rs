//! Exercise 7.3: answering `LoadBest` with `Done`. `RandomSeed` is not the only
//! operation that asks for a number.

pub fn trace<A>(io: Io<A>, seed: u32) -> (A, Vec<Op>) {
    let mut ops = Vec::new();
    let value = run(io, |op| {
        ops.push(op.clone());
        match op {
            Op::RandomSeed => Answer::Number(seed),
            Op::LoadBest | Op::Draw { .. } | Op::SaveBest { .. } => Answer::Done,
        }
    });
    (value, ops)
}
