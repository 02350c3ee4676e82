//! Exercise 10.5: measuring each gap from the greatest time so far. After a step
//! back, the game then stands still until the real time has caught up.

pub fn clamp_time<A: 'static>(stream: Stream<A>, max_gap: u64) -> Stream<A> {
    fn clamp<A: 'static>(stream: Stream<A>, max_gap: u64, last: u64, clock: u64) -> Stream<A> {
        Stream::new(move |event| match *event {
            Event::Time { t } => {
                let clock = clock + t.saturating_sub(last).min(max_gap);
                let (outputs, next) = stream.step(&Event::Time { t: clock });
                (outputs, clamp(next, max_gap, last.max(t), clock))
            }
            _ => {
                let (outputs, next) = stream.step(event);
                (outputs, clamp(next, max_gap, last, clock))
            }
        })
    }
    clamp(stream, max_gap, 0, 0)
}
