//! Exercise 8.6: the two successors are merged the other way round, so the order of the outputs flips at every event.

impl<A: 'static> Stream<A> {
    pub fn merge(self, other: Stream<A>) -> Stream<A> {
        Stream::new(move |event: &crate::Event| {
            let (mut outputs, mine) = self.step(event);
            let (more, theirs) = other.step(event);
            outputs.extend(more);
            (outputs, theirs.merge(mine))
        })
    }
}
