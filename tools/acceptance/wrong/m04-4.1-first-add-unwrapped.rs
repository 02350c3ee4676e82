//! Exercise 4.1: the first addition uses plain +, so a large seed overflows and panics.

pub fn next_random(seed: u32) -> Random<u32> {
    let s = seed + 0x6D2B79F5;
    let a = (s ^ (s >> 15)).wrapping_mul(s | 1);
    let b = a ^ a.wrapping_add((a ^ (a >> 7)).wrapping_mul(a | 61));
    Random { value: b ^ (b >> 14), seed: s }
}
