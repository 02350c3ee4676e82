//! Exercise 8.7: every input of one event is applied to the same old state instead of to the result of the one before.

impl<A: 'static> Stream<A> {
    pub fn scan<S: Clone + 'static>(
        self,
        state: S,
        update: impl Fn(S, A) -> S + Clone + 'static,
    ) -> Stream<S> {
        Stream::new(move |event: &crate::Event| {
            let (inputs, next) = self.step(event);
            let states: Vec<S> = inputs.into_iter().map(|a| update(state.clone(), a)).collect();
            let latest: S = states.last().cloned().unwrap_or_else(|| state.clone());
            (states, next.scan(latest, update.clone()))
        })
    }
}
