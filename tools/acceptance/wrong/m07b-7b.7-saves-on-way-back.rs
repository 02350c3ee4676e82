//! Exercise 7b.7: count_down saves after the recursive call, so it saves 1, 2, 3 instead of 3, 2, 1.

pub fn count_down(n: u32) -> SafeIo<u64> {
    if n == 0 {
        return SafeIo::pure(0u64);
    }
    defer(move || count_down(n - 1))
        .and_then(move |sum: u64| effect(Op::SaveBest { score: n }).map(move |_| sum + n as u64))
}
