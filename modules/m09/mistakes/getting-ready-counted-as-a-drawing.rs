//! Exercise 9.5: listing the operations of getting ready as if they were the first
//! drawing. Only what comes out of the stream is a drawing.

pub fn play(program: Program, seed: u32, events: &[Event]) -> Vec<Vec<Op>> {
    let (drawings, set_up) = trace(program, seed);
    let drawn = drawings
        .run(events)
        .into_iter()
        .flatten()
        .map(|drawing| trace(drawing, seed).1);
    std::iter::once(set_up).chain(drawn).collect()
}
