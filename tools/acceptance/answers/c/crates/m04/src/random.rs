//! A generator whose whole memory is one number.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use serde::{Deserialize, Serialize};

/// Something drawn at random, and the seed for the next draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random<T> {
    /// What was drawn.
    pub value: T,
    /// The seed to use next. The old one would give the same value again.
    pub seed: u32,
}

/// Exercise 4.1: the next number from a seed, by the mulberry32 generator.
///
/// Every `+` and `*` below wraps at 32 bits. Rust's own operators panic
/// instead in a debug build, so use `wrapping_add` and `wrapping_mul`.
///
/// ```text
/// s = seed + 0x6D2B79F5
/// a = (s ^ (s >> 15)) * (s | 1)
/// b = a ^ (a + (a ^ (a >> 7)) * (a | 61))
/// ```
///
/// The value is `b ^ (b >> 14)` and the next seed is `s`. Seed 42 gives the
/// value 2581720956 and the next seed 1831565855.
pub fn next_random(seed: u32) -> Random<u32> {
    let s: u32 = seed.wrapping_add(0x6D2B79F5);
    let mut t: u32 = s;
    t = (t ^ (t >> 15)).wrapping_mul(t | 1);
    let product: u32 = (t ^ (t >> 7)).wrapping_mul(t | 61);
    t ^= t.wrapping_add(product);
    t ^= t >> 14;
    return Random { value: t, seed: s };
}

/// Exercise 4.2: a number in `0..n`, from one draw. `n` is at least 1.
///
/// Scale the value of `next_random` down: multiply it by `n` in 64 bits, then
/// shift right by 32. The next seed is that draw's. `below(6, 42)` has the
/// value 3.
pub fn below(n: u32, seed: u32) -> Random<u32> {
    let mut r = next_random(seed);
    let mut big: u64 = r.value as u64;
    big = big * (n as u64);
    big = big >> 32;
    r.value = big as u32;
    return r;
}

/// Exercise 4.3: one of the items, or `None` if there are none.
///
/// It is the item whose index is drawn by `below` from the number of items,
/// with that draw's next seed. Picking from `['a', 'b', 'c']` with seed 42
/// gives `'b'`.
pub fn pick<T: Clone>(items: &[T], seed: u32) -> Option<Random<T>> {
    let n = items.len();
    if n == 0 {
        return None;
    } else {
        let r = below(n as u32, seed);
        let index = r.value as usize;
        let item = items[index].clone();
        return Some(Random {
            value: item,
            seed: r.seed,
        });
    }
}
