//! Exercise 7b.3: taking one item from what waits and forgetting the others.
//! They are the work from further out, which still has to run.

pub fn execute(program: Program, mut handler: impl FnMut(&Op) -> Answer) -> Value {
    let (mut leaf, mut waiting) = descend(program, Vec::new());
    loop {
        let value: Value = match leaf {
            Leaf::Pure(value) => value,
            Leaf::Effect(op) => Rc::new(handler(&op)),
        };
        let next = match waiting.pop() {
            None => return value,
            Some(Waiting::Continuation(next)) => next(value),
            Some(Waiting::Program(next)) => next,
        };
        (leaf, waiting) = descend(next, Vec::new());
    }
}
