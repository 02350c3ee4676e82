//! Exercise 7.1: turning every answer into a `Number`, so that `Done` becomes
//! `Number(0)`. It is not for `effect` to say what an answer means.

pub fn effect(op: Op) -> Io<Answer> {
    Io::Effect(
        op,
        Rc::new(|answer| Io::pure(Answer::Number(answer.number()))),
    )
}
