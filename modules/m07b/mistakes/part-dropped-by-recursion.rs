//! Exercise 7b.4: leaving part of a deep tree to be freed by recursion.
//! Whatever the loop does not take apart, on either side of a `Then` or after
//! it meets a shared node, is dropped one call inside another.

pub fn dismantle(program: Program) {
    let mut pending = vec![program];
    while let Some(program) = pending.pop() {
        match Rc::into_inner(program) {
            Some(Node::Bind(first, _)) => pending.push(first),
            Some(Node::Then(first, _)) => pending.push(first),
            Some(Node::Leaf(_)) | None => {}
        }
    }
}
