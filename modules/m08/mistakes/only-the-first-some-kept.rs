//! Exercise 8.5: keeping only the first output of each event that passes. One
//! event can bring several, and each is judged alone.

impl<A: 'static> Stream<A> {
    pub fn filter_map<B: 'static>(self, f: impl Fn(A) -> Option<B> + Clone + 'static) -> Stream<B> {
        Stream::new(move |event| {
            let (outputs, next) = self.step(event);
            let kept = outputs.into_iter().filter_map(&f).take(1).collect();
            (kept, next.filter_map(f.clone()))
        })
    }
}
