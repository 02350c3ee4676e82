//! Exercise 7b.5: putting something other than an `A` in the leaf, so that
//! `reveal` finds the wrong type. Any type can go into a `Value`, even another
//! `Rc`, so the compiler cannot tell.

impl<A: Clone + 'static> SafeIo<A> {
    pub fn pure(value: A) -> Self {
        SafeIo::from_node(Node::Leaf(Leaf::Pure(Rc::new(Rc::new(value)))))
    }
}
