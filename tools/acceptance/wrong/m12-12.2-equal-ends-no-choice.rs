//! Exercise 12.2: between makes no choice when low equals high, so the later choices shift along the tape.

pub fn between(low: u32, high: u32) -> Gen<u32> {
    if low == high {
        return Gen::pure(low);
    }
    Gen::new(move |source| choose(high - low + 1, source)).map(move |choice: u32| low + choice)
}
