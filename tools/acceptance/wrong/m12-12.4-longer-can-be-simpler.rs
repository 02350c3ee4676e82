//! Exercise 12.4: is_simpler compares the choices even when a is longer, so [0, 5] is simpler than [9].

pub fn is_simpler(a: &[u32], b: &[u32]) -> bool {
    a.len() < b.len() || a < b
}
