//! Exercise 7.4: the rest of the program is handed Done instead of the real answer.

impl<A: 'static> Io<A> {
    pub fn map<B: 'static>(self, f: impl Fn(A) -> B + Clone + 'static) -> Io<B> {
        match self {
            Io::Pure(value) => Io::Pure(f(value)),
            Io::Effect(op, rest) => Io::Effect(
                op,
                Rc::new(move |_: crate::Answer| rest(crate::Answer::Done).map(f.clone())),
            ),
        }
    }
}
