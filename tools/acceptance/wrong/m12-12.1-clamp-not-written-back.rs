//! Exercise 12.1: a waiting choice that is too large is returned as n - 1 but left unchanged on the tape.

pub fn choose(n: u32, source: Source) -> (u32, Source) {
    let Source { mut tape, used, mut seed } = source;
    let value = if used < tape.len() {
        tape[used].min(n - 1)
    } else if let Some(current) = seed {
        let draw = below(n, current);
        seed = Some(draw.seed);
        tape.push(draw.value);
        draw.value
    } else {
        tape.push(0);
        0
    };
    (value, Source { tape, used: used + 1, seed })
}
