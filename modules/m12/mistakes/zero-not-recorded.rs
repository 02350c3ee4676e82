//! Exercise 12.1: leaving the tape as it was when there is no seed and nothing to
//! read. That 0 is a choice like any other, and `used` now runs past the end.

pub fn choose(n: u32, source: Source) -> (u32, Source) {
    let Source {
        mut tape,
        used,
        seed,
    } = source;
    let (choice, seed) = match (tape.get(used), seed) {
        (Some(&waiting), _) => (waiting.min(n - 1), seed),
        (None, Some(seed)) => {
            let drawn = below(n, seed);
            (drawn.value, Some(drawn.seed))
        }
        (None, None) => (0, None),
    };
    match tape.get_mut(used) {
        Some(slot) => *slot = choice,
        None if seed.is_some() => tape.push(choice),
        None => {}
    }
    let used = used + 1;
    (choice, Source { tape, used, seed })
}
