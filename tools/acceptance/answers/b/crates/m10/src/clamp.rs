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
    fn go<A: 'static>(stream: Stream<A>, max_gap: u64, last: u64, clock: u64) -> Stream<A> {
        Stream::new(move |event| {
            let (told, last, clock) = match *event {
                Event::Time { t } => {
                    let clock = clock + t.saturating_sub(last).min(max_gap);
                    (Event::Time { t: clock }, t, clock)
                }
                _ => (event.clone(), last, clock),
            };
            let (outputs, next) = stream.step(&told);
            (outputs, go(next, max_gap, last, clock))
        })
    }
    go(stream, max_gap, 0, 0)
}
