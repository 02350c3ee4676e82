//! Exercise 10.1: the subtraction comes before the floor of two, so it underflows from a score of 27.

pub fn moves_every(score: u32) -> u32 {
    std::cmp::max(2, 8 - score / 3)
}
