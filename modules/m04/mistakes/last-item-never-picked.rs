//! Exercise 4.3: drawing the index from a range that is one too short. `below`
//! already leaves out its upper end, so the last item never gets a chance.

pub fn pick<T: Clone>(items: &[T], seed: u32) -> Option<Random<T>> {
    if items.is_empty() {
        return None;
    }
    let index = below(items.len() as u32 - 1, seed);
    Some(Random {
        value: items[index.value as usize].clone(),
        seed: index.seed,
    })
}
