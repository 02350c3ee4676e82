//! Exercise 1.9: first is taken out of a Cell to get it into the closure, so the composed function panics on its second call.

pub fn compose<A, B, C>(first: impl Fn(A) -> B, second: impl Fn(B) -> C) -> impl Fn(A) -> C {
    let slot = std::cell::Cell::new(Some(first));
    move |a| {
        let first = slot.take().unwrap();
        second(first(a))
    }
}
