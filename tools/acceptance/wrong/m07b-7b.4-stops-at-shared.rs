//! Exercise 7b.4: the loop ends at the first shared node, so whatever is still on the list is dropped by recursion.

pub fn dismantle(program: Program) {
    let mut pending = vec![program];
    while let Some(node) = pending.pop().and_then(Rc::into_inner) {
        match node {
            Node::Leaf(_) => {}
            Node::Bind(first, _) => pending.push(first),
            Node::Then(first, second) => {
                pending.push(first);
                pending.push(second);
            }
        }
    }
}
