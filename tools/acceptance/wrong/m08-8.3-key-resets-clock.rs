//! Exercise 8.3: after an event that is not a Time it continues as a fresh interval, forgetting the greatest time.

pub fn interval(ms: u64) -> Stream<u64> {
    fn helper(ms: u64, greatest: u64) -> Stream<u64> {
        Stream::new(move |event: &Event| {
            if let Event::Time { t } = *event {
                let mut beats = Vec::new();
                for n in greatest / ms + 1..=t / ms {
                    beats.push(n * ms);
                }
                (beats, helper(ms, greatest.max(t)))
            } else {
                (vec![], interval(ms))
            }
        })
    }
    helper(ms, 0)
}
