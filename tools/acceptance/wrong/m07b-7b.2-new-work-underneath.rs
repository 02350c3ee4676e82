//! Exercise 7b.2: what was already waiting is put after the new halves instead of before them, so it comes next too early.

pub fn descend(program: Program, mut waiting: Vec<Waiting>) -> (Leaf, Vec<Waiting>) {
    let mut found = Vec::new();
    let mut current = program;
    loop {
        let left = match &*current {
            Node::Leaf(leaf) => {
                found.append(&mut waiting);
                return (leaf.clone(), found);
            }
            Node::Bind(first, next) => {
                found.push(Waiting::Continuation(Rc::clone(next)));
                Rc::clone(first)
            }
            Node::Then(first, second) => {
                found.push(Waiting::Program(Rc::clone(second)));
                Rc::clone(first)
            }
        };
        current = left;
    }
}
