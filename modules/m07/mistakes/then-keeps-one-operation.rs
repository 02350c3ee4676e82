//! Exercise 7.5: going on to `next` after only one operation of the first
//! program. The rest of a program may ask for more, even if its value is not
//! wanted.

impl<A: 'static> Io<A> {
    pub fn then<B: Clone + 'static>(self, next: Io<B>) -> Io<B> {
        match self {
            Io::Pure(_) => next,
            Io::Effect(op, _) => Io::Effect(op, Rc::new(move |_| next.clone())),
        }
    }
}
