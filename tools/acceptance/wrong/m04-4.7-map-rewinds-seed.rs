//! Exercise 4.7: map returns the seed it was given instead of the one that the draw left.

impl<A: 'static> State<A> {
    pub fn map<B: 'static>(self, f: impl Fn(A) -> B + 'static) -> State<B> {
        State::new(move |seed| {
            let value = f((self.draw)(seed).value);
            Random { value, seed }
        })
    }
}
