//! The laws of M10.

use m02::Action;
use m05::Recording;
use m08::{Event, Stream, interval};
use m10::*;
use probe::law::{Dice, ensure, same};
use probe::laws;
use probe::memory::allocated_by;

use super::streams::{down, echo, outputs, time};
use super::world::observe;

pub const LAWS: &[(&str, fn())] = laws![
    clamping_commutes_with_map_and_merge,
    two_clamps_act_as_the_smaller,
    the_frames_are_computed_once,
];

/// Times that mostly creep, and sometimes jump or go back.
fn uneven_times(seed: u64) -> (String, Vec<Event>) {
    let mut dice = Dice::new(seed);
    let mut now: u64 = 0;
    let mut next = |_| {
        now = now.saturating_add_signed(dice.pick(&[3, 12, 20, 31, 400, -15]));
        now
    };
    let times: Vec<u64> = (0..6).map(&mut next).collect();
    (
        format!("on the times {times:?}"),
        times.into_iter().map(time).collect(),
    )
}

fn clamping_commutes_with_map_and_merge() {
    let clamp = |stream: Stream<u64>| clamp_time(stream, 25);
    for (times, events) in (0..8).map(uneven_times) {
        same(
            &format!("Clamping interval(10) after and before a map, {times}"),
            outputs(clamp(interval(10).map(|t| t + 1)), &events),
            outputs(clamp(interval(10)).map(|t| t + 1), &events),
        );
        same(
            &format!("Clamping interval(10) and interval(7) after and before a merge, {times}"),
            outputs(clamp(interval(10).merge(interval(7))), &events),
            outputs(clamp(interval(10)).merge(clamp(interval(7))), &events),
        );
    }
}

fn two_clamps_act_as_the_smaller() {
    for (times, events) in (0..8).map(uneven_times) {
        for (inner, outer) in [(15, 40), (40, 15)] {
            same(
                &format!("A clamp of {inner} inside one of {outer}, against one of 15, {times}"),
                outputs(clamp_time(clamp_time(echo(), inner), outer), &events),
                outputs(clamp_time(echo(), 15), &events),
            );
        }
    }
}

/// A recording that is cheap to replay: nothing moves.
fn idle_recording(length: usize) -> Recording {
    Recording {
        seed: 42,
        actions: vec![Action::TogglePause; length],
    }
}

fn the_frames_are_computed_once() {
    let cost = |length| {
        let stream = observe(replay_program(&idle_recording(length))).value;
        let (_, started) = stream.step(&time(0));
        allocated_by(|| drop(outputs(started, &[down("d"), down("End"), time(100)])))
    };
    ensure(
        cost(2000) < cost(10) * 2,
        "Three events cost twice as much on 2,000 frames as on 10, or more.",
    );
}
