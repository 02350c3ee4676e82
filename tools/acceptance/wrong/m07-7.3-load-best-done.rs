//! Exercise 7.3: LoadBest falls into the catch-all arm and is answered with Done instead of Number(0).

pub fn trace<A>(io: Io<A>, seed: u32) -> (A, Vec<Op>) {
    let mut ops = Vec::new();
    let value = run(io, |op| {
        ops.push(op.clone());
        match op {
            Op::RandomSeed => Answer::Number(seed),
            _ => Answer::Done,
        }
    });
    (value, ops)
}
