//! Exercise 9.5: it gives one list of operations for each event instead of one for each drawing.

pub fn play(program: Program, seed: u32, events: &[Event]) -> Vec<Vec<Op>> {
    let (stream, _) = trace(program, seed);
    let mut result = Vec::new();
    for drawings in stream.run(events) {
        let mut ops = Vec::new();
        for drawing in drawings {
            ops.extend(trace(drawing, seed).1);
        }
        result.push(ops);
    }
    result
}
