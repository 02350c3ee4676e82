//! Exercise 7b.3: going on with the item that has waited longest. That is the
//! work from furthest out, which needs everything inside it to have run.

pub fn execute(program: Program, mut handler: impl FnMut(&Op) -> Answer) -> Value {
    let (mut current, mut waiting) = (program, std::collections::VecDeque::new());
    loop {
        let (leaf, found) = descend(current, Vec::new());
        waiting.extend(found);
        let value: Value = match leaf {
            Leaf::Pure(value) => value,
            Leaf::Effect(op) => Rc::new(handler(&op)),
        };
        current = match waiting.pop_front() {
            None => return value,
            Some(Waiting::Continuation(next)) => next(value),
            Some(Waiting::Program(next)) => next,
        };
    }
}
