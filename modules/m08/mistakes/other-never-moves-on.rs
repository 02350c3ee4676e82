//! Exercise 8.6: giving every event to `other` as it was at the start. Stepping
//! does not change a stream, so that side never gets past its first event.

impl<A: 'static> Stream<A> {
    pub fn merge(self, other: Stream<A>) -> Stream<A> {
        Stream::new(move |event| {
            let (left, next_left) = self.step(event);
            let (right, _) = other.step(event);
            let outputs = left.into_iter().chain(right).collect();
            (outputs, next_left.merge(other.clone()))
        })
    }
}
