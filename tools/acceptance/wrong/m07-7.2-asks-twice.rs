//! Exercise 7.2: the handler is called once to perform the operation and again to get its answer.

pub fn run<A>(io: Io<A>, mut handler: impl FnMut(&Op) -> Answer) -> A {
    let mut current = io;
    loop {
        match current {
            Io::Pure(value) => return value,
            Io::Effect(op, rest) => {
                handler(&op);
                current = rest(handler(&op));
            }
        }
    }
}
