//! Exercise 10.5: last is kept as the greatest time seen, as in interval, instead of following time backwards.

pub fn clamp_time<A: 'static>(stream: Stream<A>, max_gap: u64) -> Stream<A> {
    fn go<T: 'static>(inner: Stream<T>, max_gap: u64, last: u64, clock: u64) -> Stream<T> {
        Stream::new(move |event: &Event| match *event {
            Event::Time { t } => {
                let now = clock + t.saturating_sub(last).min(max_gap);
                let (outputs, next) = inner.step(&Event::Time { t: now });
                (outputs, go(next, max_gap, last.max(t), now))
            }
            _ => {
                let (outputs, next) = inner.step(event);
                (outputs, go(next, max_gap, last, clock))
            }
        })
    }
    go(stream, max_gap, 0, 0)
}
