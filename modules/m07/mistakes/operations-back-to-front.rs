//! Exercise 7.6: running the programs from the last to the first, although
//! their values are listed in order. It is the nesting of `and_then` that
//! decides what happens first.

pub fn sequence<A: Clone + 'static>(programs: Vec<Io<A>>) -> Io<Vec<A>> {
    programs
        .into_iter()
        .fold(Io::pure(Vec::new()), |earlier, program| {
            program.and_then(move |value| {
                earlier
                    .clone()
                    .map(move |values| [values, vec![value.clone()]].concat())
            })
        })
}
