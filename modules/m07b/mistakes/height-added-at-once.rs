//! Exercise 7b.1: reaching the right value without piling the `and_then`s up to
//! the left, on top of `base`. The sum is not the point: the depth that an
//! answer passes through is.

pub fn tower(base: Io<u32>, height: u32) -> Io<u32> {
    base.and_then(move |n| Io::pure(n + height))
}
