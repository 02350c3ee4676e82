//! Exercise 7b.7: saving the numbers from 1 up to `n`. The sum is the same
//! either way, but the order of the operations is part of a program.

pub fn count_down(n: u32) -> SafeIo<u64> {
    if n == 0 {
        return SafeIo::pure(0);
    }
    defer(move || count_down(n - 1))
        .and_then(move |rest| effect(Op::SaveBest { score: n }).map(move |_| rest + u64::from(n)))
}
