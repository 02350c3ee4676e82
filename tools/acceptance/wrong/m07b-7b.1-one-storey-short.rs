//! Exercise 7b.1: the range is 1..height, so the tower is one storey short.

pub fn tower(base: Io<u32>, height: u32) -> Io<u32> {
    let mut io = base;
    for _ in 1..height {
        io = io.and_then(|n: u32| Io::pure(n + 1));
    }
    io
}
