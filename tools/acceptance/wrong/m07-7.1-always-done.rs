//! Exercise 7.1: effect ignores the answer and always ends with Done.

pub fn effect(op: Op) -> Io<Answer> {
    Io::Effect(op, Rc::new(|_answer: Answer| Io::Pure(Answer::Done)))
}
