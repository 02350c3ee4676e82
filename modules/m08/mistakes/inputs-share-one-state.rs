//! Exercise 8.7: applying every input of an event to the state that the event
//! began with. Inputs that arrive together still happen one after another.

impl<A: 'static> Stream<A> {
    pub fn scan<S: Clone + 'static>(
        self,
        state: S,
        update: impl Fn(S, A) -> S + Clone + 'static,
    ) -> Stream<S> {
        Stream::new(move |event| {
            let (inputs, next) = self.step(event);
            let mut latest = state.clone();
            let mut states = Vec::new();
            for input in inputs {
                latest = update(state.clone(), input);
                states.push(latest.clone());
            }
            (states, next.scan(latest, update.clone()))
        })
    }
}
