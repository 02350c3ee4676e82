//! Exercise 8.5: filter_map uses find_map, so at most one output of each event survives.

impl<A: 'static> Stream<A> {
    pub fn filter_map<B: 'static>(self, f: impl Fn(A) -> Option<B> + Clone + 'static) -> Stream<B> {
        Stream::new(move |event: &crate::Event| {
            let (outputs, next) = self.step(event);
            let found = outputs.into_iter().find_map(|a| f(a));
            (found.into_iter().collect::<Vec<B>>(), next.filter_map(f.clone()))
        })
    }
}
