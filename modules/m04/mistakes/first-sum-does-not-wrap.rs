//! Exercise 4.1: letting the first addition overflow, which panics on a large
//! seed. A seed can be any `u32`, so even that sum may not fit.

pub fn next_random(seed: u32) -> Random<u32> {
    let s = seed + 0x6D2B_79F5;
    let a = (s ^ (s >> 15)).wrapping_mul(s | 1);
    let b = a ^ a.wrapping_add((a ^ (a >> 7)).wrapping_mul(a | 61));
    Random {
        value: b ^ (b >> 14),
        seed: s,
    }
}
