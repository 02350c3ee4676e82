//! A clock that does not jump.
//!
//! A hidden browser tab gets no events. When it comes back, `interval` makes up
//! every missed frame at once, and the snake is in the wall before you see it.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m08::{Event, Stream};

/// The most that a program's clock may advance in one event, in milliseconds.
pub const MAX_GAP_MS: u64 = 250;

/// Exercise 10.5: the same stream, told of no gap in time longer than `max_gap`.
///
/// Remember two times, both 0 at first: `last`, the real time of the latest
/// `Time` event, and `clock`, the time that `stream` has been told. On
/// `Time { t }`, `clock` grows by `t - last`, limited to `0..=max_gap`; `stream`
/// is stepped with `Time { t: clock }`; and `last` becomes `t`, even if time
/// went backwards. Other events pass through.
///
/// Over `interval(10)` with a gap of 25, the times 10, 5000, 5010 give `[10]`,
/// `[20, 30]`, `[40]`.
///
/// Laws: it does not matter whether you clamp before or after `map` or `merge`,
/// and two nested clamps act as the smaller one.
pub fn clamp_time<A: 'static>(stream: Stream<A>, max_gap: u64) -> Stream<A> {
    return clamp_helper(stream, max_gap, 0, 0);
}

fn clamp_helper<A: 'static>(stream: Stream<A>, max_gap: u64, last: u64, clock: u64) -> Stream<A> {
    return Stream::new(move |event: &Event| {
        if let Event::Time { t } = event {
            let now: u64 = *t;
            let mut gap: u64 = 0;
            if now > last {
                gap = now - last;
            }
            if gap > max_gap {
                gap = max_gap;
            }
            let new_clock = clock + gap;
            let result = stream.step(&Event::Time { t: new_clock });
            return (result.0, clamp_helper(result.1, max_gap, now, new_clock));
        } else {
            let result = stream.step(event);
            return (result.0, clamp_helper(result.1, max_gap, last, clock));
        }
    });
}
