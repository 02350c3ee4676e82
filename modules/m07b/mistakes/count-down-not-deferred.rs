//! Exercise 7b.7: using more of the call stack for each number of the count. An
//! argument is worked out before the call that takes it, so a recursive call
//! there happens while the program is being built.

pub fn count_down(n: u32) -> SafeIo<u64> {
    if n == 0 {
        return SafeIo::pure(0);
    }
    effect(Op::SaveBest { score: n })
        .then(count_down(n - 1))
        .map(move |rest| rest + u64::from(n))
}
