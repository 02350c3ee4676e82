//! Exercise 4.3: the index is drawn below the last index rather than below the length, so the last of several items is never picked.

pub fn pick<T: Clone>(items: &[T], seed: u32) -> Option<Random<T>> {
    let last = items.len().checked_sub(1)?;
    let Random { value, seed } = below(last as u32, seed);
    Some(Random { value: items[value as usize].clone(), seed })
}
