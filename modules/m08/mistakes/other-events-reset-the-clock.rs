//! Exercise 8.3: forgetting the time at an event that is not a `Time`. A stream
//! remembers only what it hands to its successor, even when it emits nothing.

pub fn interval(ms: u64) -> Stream<u64> {
    fn after(ms: u64, seen: u64) -> Stream<u64> {
        Stream::new(move |event| {
            let now = match event {
                Event::Time { t } => seen.max(*t),
                Event::KeyDown { .. } | Event::KeyUp { .. } | Event::Click { .. } => 0,
            };
            let beats = (seen / ms..now / ms).map(|n| (n + 1) * ms).collect();
            (beats, after(ms, now))
        })
    }
    after(ms, 0)
}
