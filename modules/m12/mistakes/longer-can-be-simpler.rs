//! Exercise 12.4: calling a longer tape simpler than a shorter one. If small
//! choices could make up for length, a tape could get simpler for ever by getting
//! longer.

pub fn is_simpler(a: &[u32], b: &[u32]) -> bool {
    a.len() < b.len() || a < b
}
