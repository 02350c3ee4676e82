//! Exercise 7.5: then keeps only the first operation of this program and throws the rest of it away.

impl<A: 'static> Io<A> {
    pub fn then<B: Clone + 'static>(self, next: Io<B>) -> Io<B> {
        match self {
            Io::Pure(_) => next,
            Io::Effect(op, _) => Io::Effect(op, Rc::new(move |_: crate::Answer| next.clone())),
        }
    }
}
