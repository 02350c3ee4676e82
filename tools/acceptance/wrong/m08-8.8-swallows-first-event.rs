//! Exercise 8.8: the first event gives only first and is never passed to the stream underneath.

impl<A: 'static> Stream<A> {
    pub fn start_with(self, first: A) -> Stream<A>
    where
        A: Clone,
    {
        Stream::new(move |_event: &crate::Event| (vec![first.clone()], self.clone()))
    }
}
