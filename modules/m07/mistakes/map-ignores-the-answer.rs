//! Exercise 7.4: keeping the operations but not passing their answers on. The
//! rest of the program hears an answer that the world never gave.

impl<A: 'static> Io<A> {
    pub fn map<B: 'static>(self, f: impl Fn(A) -> B + Clone + 'static) -> Io<B> {
        match self {
            Io::Pure(value) => Io::Pure(f(value)),
            Io::Effect(op, rest) => Io::Effect(
                op,
                Rc::new(move |_| rest(crate::Answer::Done).map(f.clone())),
            ),
        }
    }
}
