//! Exercise 12.2: running the second generator on the source that came in. It then
//! makes the first one's choices over again, and the first leaves no trace.

impl<A: 'static> Gen<A> {
    pub fn and_then<B: 'static>(self, next: impl Fn(A) -> Gen<B> + 'static) -> Gen<B> {
        Gen::new(move |source| {
            let (value, _) = self.run(source.clone());
            next(value).run(source)
        })
    }
}
