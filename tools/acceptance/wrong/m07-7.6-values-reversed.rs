//! Exercise 7.6: the programs run in order, but each value is pushed after those of the later programs, so the list is reversed.

pub fn sequence<A: Clone + 'static>(programs: Vec<Io<A>>) -> Io<Vec<A>> {
    let mut all: Io<Vec<A>> = Io::pure(Vec::new());
    for program in programs.into_iter().rev() {
        let later = all;
        all = program.and_then(move |value: A| {
            later.clone().map(move |mut values: Vec<A>| {
                values.push(value.clone());
                values
            })
        });
    }
    all
}
