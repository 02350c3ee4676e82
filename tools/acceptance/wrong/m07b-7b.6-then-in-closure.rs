//! Exercise 7b.6: then keeps next inside a Bind's closure, where dismantle cannot reach it, so a long chain overflows when dropped.

impl<A: Clone + 'static> SafeIo<A> {
    pub fn then<B>(self, next: SafeIo<B>) -> SafeIo<B> {
        let second = next.into_program();
        let continuation: crate::Continuation = Rc::new(move |_: crate::Value| Rc::clone(&second));
        SafeIo::from_node(Node::Bind(self.into_program(), continuation))
    }
}
