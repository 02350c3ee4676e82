//! Exercise 4.7: ending `map` with the seed that it began with. The draw still
//! happened, so the next one would repeat it.

impl<A: 'static> State<A> {
    pub fn map<B: 'static>(self, f: impl Fn(A) -> B + 'static) -> State<B> {
        State::new(move |seed| {
            let value = self.run(seed).value;
            Random {
                value: f(value),
                seed,
            }
        })
    }
}
