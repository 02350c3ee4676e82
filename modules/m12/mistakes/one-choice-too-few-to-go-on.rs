//! Exercise 12.3: choosing among `average` numbers whether to go on. One of them
//! means stop, so the lists come out an item short on average.

pub fn list<A: 'static>(average: u32, item: Gen<A>) -> Gen<Vec<A>> {
    Gen::new(move |mut source| {
        let mut items = Vec::new();
        loop {
            let (more, rest) = choose(average, source);
            if more == 0 {
                return (items, rest);
            }
            let (value, rest) = item.run(rest);
            items.push(value);
            source = rest;
        }
    })
}
