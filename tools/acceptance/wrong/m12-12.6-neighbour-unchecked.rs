//! Exercise 12.6: the edit that lowers two equal neighbours together reads tape[at + 1] unchecked, so it panics at the last position.

pub fn edits(tape: &[u32], at: usize) -> Vec<Tape> {
    let mut all = deletions(tape, at);
    all.extend(lowerings(tape, at));
    if tape[at] > 0 && at + 1 < tape.len() {
        for mut shorter in deletions(tape, at + 1) {
            shorter[at] -= 1;
            all.push(shorter);
        }
    }
    if tape[at] == tape[at + 1] {
        for n in smaller(tape[at]) {
            let mut both = tape.to_vec();
            both[at] = n;
            both[at + 1] = n;
            all.push(both);
        }
    }
    for other in at + 1..tape.len().min(at + 4) {
        let mut swapped = tape.to_vec();
        swapped.swap(at, other);
        all.push(swapped);
    }
    all
}
