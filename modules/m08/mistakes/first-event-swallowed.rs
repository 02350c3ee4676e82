//! Exercise 8.8: answering the first event with `first` alone. The stream
//! inside never hears that event, so it runs one event behind.

impl<A: 'static> Stream<A> {
    pub fn start_with(self, first: A) -> Stream<A>
    where
        A: Clone,
    {
        Stream::new(move |_| (vec![first.clone()], self.clone()))
    }
}
