//! Exercise 7b.3: handing on something other than the value in a `Pure` leaf,
//! so that `reveal` finds the wrong type. A `Value` inside another `Rc` is
//! still a `Value`, so the compiler cannot tell.

pub fn execute(program: Program, mut handler: impl FnMut(&Op) -> Answer) -> Value {
    let (mut leaf, mut waiting) = descend(program, Vec::new());
    loop {
        let value: Value = match leaf {
            Leaf::Pure(value) => Rc::new(value),
            Leaf::Effect(op) => Rc::new(handler(&op)),
        };
        let next = match waiting.pop() {
            None => return value,
            Some(Waiting::Continuation(next)) => next(value),
            Some(Waiting::Program(next)) => next,
        };
        (leaf, waiting) = descend(next, waiting);
    }
}
