//! Exercise 8.1: an event with no outputs gets no list at all instead of an empty one.

impl<A> Stream<A> {
    pub fn run(&self, events: &[Event]) -> Vec<Vec<A>> {
        let mut stream: Stream<A> = self.clone();
        let mut all = Vec::new();
        for event in events {
            let (outputs, next) = stream.step(event);
            if !outputs.is_empty() {
                all.push(outputs);
            }
            stream = next;
        }
        all
    }
}
