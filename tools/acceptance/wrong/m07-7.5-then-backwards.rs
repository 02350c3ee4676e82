//! Exercise 7.5: then runs next first and this program second, though it still ends with the value of next.

impl<A: 'static> Io<A> {
    pub fn then<B: Clone + 'static>(self, next: Io<B>) -> Io<B> {
        match self {
            Io::Pure(_) => next,
            Io::Effect(op, rest) => next.and_then(move |value: B| {
                let first: Io<A> = Io::Effect(op.clone(), Rc::clone(&rest));
                first.map(move |_| value.clone())
            }),
        }
    }
}
