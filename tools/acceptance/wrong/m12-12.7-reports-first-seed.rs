//! Exercise 12.7: the Failure reports the seed that for_all was given rather than the failing run's own.

pub fn for_all<A: 'static>(
    generator: &Gen<A>,
    runs: usize,
    seed: u32,
    holds: impl Fn(&A) -> bool,
) -> Option<Failure<A>> {
    let mut current = seed;
    for _ in 0..runs {
        let (original, tape) = generator.sample(current);
        if !holds(&original) {
            let best = shrink(generator, tape, edits, &holds);
            let (shrunk, _) = generator.replay(best);
            return Some(Failure { seed, original, shrunk });
        }
        current = next_random(current).value;
    }
    None
}
