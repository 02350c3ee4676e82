//! Exercise 12.3: list chooses among average (at least 1) rather than average + 1, so its lists are too short.

pub fn list<A: 'static>(average: u32, item: Gen<A>) -> Gen<Vec<A>> {
    Gen::new(move |mut source: Source| {
        let mut items = Vec::new();
        loop {
            let (more, rest) = choose(average.max(1), source);
            if more == 0 {
                return (items, rest);
            }
            let (value, rest) = item.run(rest);
            items.push(value);
            source = rest;
        }
    })
}
