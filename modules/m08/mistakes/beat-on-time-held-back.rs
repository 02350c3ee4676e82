//! Exercise 8.3: holding back a beat that falls exactly on `t`. A beat is due
//! when the clock reaches it, not only once the clock has passed it.

pub fn interval(ms: u64) -> Stream<u64> {
    fn due_at(ms: u64, due: u64) -> Stream<u64> {
        Stream::new(move |event| {
            let beats: Vec<u64> = match event {
                Event::Time { t } => (due..*t).step_by(ms as usize).collect(),
                Event::KeyDown { .. } | Event::KeyUp { .. } | Event::Click { .. } => Vec::new(),
            };
            let next = beats.last().map_or(due, |last| last + ms);
            (beats, due_at(ms, next))
        })
    }
    due_at(ms, ms)
}
