//! Exercise 7b.2: putting each second half at the front of the list. The
//! machine takes its next work from the other end.

pub fn descend(program: Program, mut waiting: Vec<Waiting>) -> (Leaf, Vec<Waiting>) {
    let mut current = program;
    loop {
        let (first, second) = match &*current {
            Node::Leaf(leaf) => return (leaf.clone(), waiting),
            Node::Bind(first, next) => (first, Waiting::Continuation(Rc::clone(next))),
            Node::Then(first, next) => (first, Waiting::Program(Rc::clone(next))),
        };
        waiting.insert(0, second);
        current = Rc::clone(first);
    }
}
