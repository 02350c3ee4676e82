//! Exercise 7b.2: using more of the call stack for each level of the tree. Rust
//! does not promise to reuse the stack for a call in last place, so a deep tree
//! overflows it.

pub fn descend(program: Program, mut waiting: Vec<Waiting>) -> (Leaf, Vec<Waiting>) {
    let (first, second) = match &*program {
        Node::Leaf(leaf) => return (leaf.clone(), waiting),
        Node::Bind(first, next) => (first, Waiting::Continuation(Rc::clone(next))),
        Node::Then(first, next) => (first, Waiting::Program(Rc::clone(next))),
    };
    waiting.push(second);
    descend(Rc::clone(first), waiting)
}
