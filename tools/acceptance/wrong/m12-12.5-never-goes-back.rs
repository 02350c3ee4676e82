//! Exercise 12.5: it makes one pass from left to right, and never returns to an earlier position that a later improvement has freed.

pub fn shrink<A: 'static>(
    generator: &Gen<A>,
    tape: Tape,
    edits: impl Fn(&[u32], usize) -> Vec<Tape>,
    holds: impl Fn(&A) -> bool,
) -> Tape {
    let mut best = tape;
    let mut at = 0;
    while at < best.len() {
        let better = edits(&best, at).into_iter().find_map(|candidate| {
            let (value, read) = generator.replay(candidate);
            if is_simpler(&read, &best) && !holds(&value) { Some(read) } else { None }
        });
        match better {
            Some(read) => best = read,
            None => at += 1,
        }
    }
    best
}
