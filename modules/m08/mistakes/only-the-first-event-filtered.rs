//! Exercise 8.5: filtering only the outputs of the first event. The stream that
//! a step returns knows nothing of `keep`.

impl<A: 'static> Stream<A> {
    pub fn filter(self, keep: impl Fn(&A) -> bool + Clone + 'static) -> Stream<A> {
        Stream::new(move |event| {
            let (outputs, next) = self.step(event);
            (outputs.into_iter().filter(&keep).collect(), next)
        })
    }
}
