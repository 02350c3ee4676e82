//! Exercise 8.4: the successor maps this stream again instead of the next one, so a stream with memory never moves on.

impl<A: 'static> Stream<A> {
    pub fn map<B: 'static>(self, f: impl Fn(A) -> B + Clone + 'static) -> Stream<B> {
        Stream::new(move |event: &crate::Event| {
            let (outputs, _next) = self.step(event);
            let mapped: Vec<B> = outputs.into_iter().map(&f).collect();
            (mapped, self.clone().map(f.clone()))
        })
    }
}
