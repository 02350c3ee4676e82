//! Exercise 7b.1: building one storey too few. A range such as `1..3` holds two
//! numbers, not three.

pub fn tower(base: Io<u32>, height: u32) -> Io<u32> {
    (1..height).fold(base, |below, _| below.and_then(|n| Io::pure(n + 1)))
}
