//! Exercise 4.7: and_then runs the second recipe from the original seed.

impl<A: 'static> State<A> {
    pub fn and_then<B: 'static>(self, next: impl Fn(A) -> State<B> + 'static) -> State<B> {
        State::new(move |seed| {
            let first = self.run(seed);
            next(first.value).run(seed)
        })
    }
}
