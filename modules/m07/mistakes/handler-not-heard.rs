//! Exercise 7.2: asking the handler but not passing on what it says. The rest
//! of a program depends on the answer that it is given.

pub fn run<A>(io: Io<A>, mut handler: impl FnMut(&Op) -> Answer) -> A {
    let mut remaining = io;
    loop {
        match remaining {
            Io::Pure(value) => return value,
            Io::Effect(op, rest) => {
                handler(&op);
                remaining = rest(Answer::Done);
            }
        }
    }
}
