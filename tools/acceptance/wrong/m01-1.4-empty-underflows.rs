//! Exercise 1.4: without_last subtracts one from the length unchecked, so it panics on an empty list.

pub fn without_last<T: Clone>(items: &[T]) -> Vec<T> {
    items.iter().take(items.len() - 1).cloned().collect()
}
