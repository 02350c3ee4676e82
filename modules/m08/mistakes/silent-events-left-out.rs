//! Exercise 8.1: leaving out the events that have no outputs. The lists then no
//! longer line up with the events.

impl<A> Stream<A> {
    pub fn run(&self, events: &[Event]) -> Vec<Vec<A>> {
        events
            .iter()
            .scan(self.clone(), |stream, event| {
                let (outputs, next) = stream.step(event);
                *stream = next;
                Some(outputs)
            })
            .filter(|outputs| !outputs.is_empty())
            .collect()
    }
}
