//! Exercise 4.2: when n is 1 no draw is made, so the seed does not move on.

pub fn below(n: u32, seed: u32) -> Random<u32> {
    if n <= 1 {
        return Random { value: 0, seed };
    }
    let draw = next_random(seed);
    let scaled = (draw.value as u64 * n as u64) >> 32;
    Random { value: scaled as u32, seed: draw.seed }
}
