//! Exercise 9.7: handle runs only the last drawing of an event, thinking that it covers the others.

impl<P> Runtime<P> {
    pub fn handle(self, event: &Event, platform: &mut P) -> Self {
        let interpreter = self.interpreter;
        let (mut drawings, stream) = self.stream.step(event);
        if let Some(drawing) = drawings.pop() {
            run(drawing, |op| interpreter(op, &mut *platform));
        }
        Runtime { interpreter, stream }
    }
}
