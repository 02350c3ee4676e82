//! Exercise 7b.6: as in M07, and_then calls next at once when this program is already a finished value.

impl<A: Clone + 'static> SafeIo<A> {
    pub fn and_then<B>(self, next: impl Fn(A) -> SafeIo<B> + 'static) -> SafeIo<B> {
        let first = self.into_program();
        if let Node::Leaf(Leaf::Pure(value)) = &*first {
            return next(reveal::<A>(value));
        }
        let continuation: crate::Continuation =
            Rc::new(move |value: crate::Value| next(reveal::<A>(&value)).into_program());
        SafeIo::from_node(Node::Bind(first, continuation))
    }
}
