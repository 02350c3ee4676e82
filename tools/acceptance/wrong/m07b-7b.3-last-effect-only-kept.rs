//! Exercise 7b.3: each descent starts from an empty list, so whatever else was waiting is lost.

pub fn execute(program: Program, mut handler: impl FnMut(&Op) -> Answer) -> Value {
    let mut current = program;
    loop {
        let (leaf, mut waiting) = descend(current, Vec::new());
        let value: Value = match leaf {
            Leaf::Pure(value) => value,
            Leaf::Effect(op) => Rc::new(handler(&*op)) as Value,
        };
        current = match waiting.pop() {
            None => return value,
            Some(Waiting::Continuation(next)) => next(value),
            Some(Waiting::Program(next)) => next,
        };
    }
}
