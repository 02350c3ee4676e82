//! Exercise 8.3: it remembers the latest time rather than the greatest, so beats repeat after time goes backwards.

pub fn interval(ms: u64) -> Stream<u64> {
    fn since(ms: u64, seen: u64) -> Stream<u64> {
        Stream::new(move |event: &Event| match event {
            Event::Time { t } => {
                let beats: Vec<u64> = (seen / ms + 1..=*t / ms).map(|n| n * ms).collect();
                (beats, since(ms, *t))
            }
            _ => (Vec::new(), since(ms, seen)),
        })
    }
    since(ms, 0)
}
