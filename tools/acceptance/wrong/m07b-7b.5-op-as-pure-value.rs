//! Exercise 7b.5: effect wraps the Op in a Pure leaf instead of an Effect leaf, so the handler is never asked.

pub fn effect(op: Op) -> SafeIo<Answer> {
    let leaf = Leaf::Pure(Rc::new(op));
    SafeIo::from_node(Node::Leaf(leaf))
}
