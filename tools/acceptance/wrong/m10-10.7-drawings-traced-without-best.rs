//! Exercise 10.7: play_with still traces the drawings with M07's trace, so a LoadBest in a drawing is answered with 0.

pub fn play_with(program: Program, seed: u32, best: u32, events: &[Event]) -> Vec<Vec<Op>> {
    let (stream, _) = trace_with(program, seed, best);
    stream
        .run(events)
        .into_iter()
        .flatten()
        .map(|drawing| m07::trace(drawing, seed).1)
        .collect()
}
