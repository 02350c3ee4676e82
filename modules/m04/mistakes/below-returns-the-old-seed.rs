//! Exercise 4.2: handing back the seed that you were given. The next draw would
//! then repeat this one.

pub fn below(n: u32, seed: u32) -> Random<u32> {
    let drawn = next_random(seed);
    let scaled = (u64::from(drawn.value) * u64::from(n)) >> 32;
    Random {
        value: scaled as u32,
        seed,
    }
}
