//! Exercise 10.7: answering a drawing's `LoadBest` with 0, whatever `best` is. A
//! drawing is a program too, and runs in the same pretend world as the one that
//! made it.

pub fn play_with(program: Program, seed: u32, best: u32, events: &[Event]) -> Vec<Vec<Op>> {
    let (drawings, _) = trace_with(program, seed, best);
    drawings
        .run(events)
        .into_iter()
        .flatten()
        .map(|drawing| m07::trace(drawing, seed).1)
        .collect()
}
