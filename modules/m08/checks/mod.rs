//! The fixture functions and laws of M08.

mod growth;
mod streams;

use m08::*;
use probe::law::{ensure, same};
use probe::{Input, Suite, laws};
use serde::de::DeserializeOwned;
use streams::{echoing, first_outputs, outputs, scripted, time};

pub fn suite() -> Suite {
    Suite::default()
        .call("m08.run", |input| {
            source(input, "script").run(&input.get::<Vec<_>>("events"))
        })
        .call("m08.keyDowns", |input| {
            outputs(key_downs(), &input.get::<Vec<_>>("events"))
        })
        .call("m08.keyUps", |input| {
            outputs(key_ups(), &input.get::<Vec<_>>("events"))
        })
        .call("m08.interval", |input| {
            outputs(interval(input.get("ms")), &input.get::<Vec<_>>("events"))
        })
        .call("m08.map", |input| {
            let times: i32 = input.get("times");
            through(input, |stream| stream.map(move |n: i32| n * times))
        })
        .call("m08.filterMap", |input| {
            let amount: u32 = input.get("subtract");
            through(input, |stream| {
                stream.filter_map(move |n: u32| n.checked_sub(amount))
            })
        })
        .call("m08.filter", |input| {
            let limit: i32 = input.get("keepAbove");
            through(input, |stream| stream.filter(move |&n: &i32| n > limit))
        })
        .call("m08.merge", |input| {
            let merged = source(input, "script").merge(source(input, "otherScript"));
            outputs(merged, &input.get::<Vec<_>>("events"))
        })
        .call("m08.scan", |input| {
            let append = |text: String, more: String| text + &more;
            through(input, |stream| stream.scan(input.get("start"), append))
        })
        .call("m08.startWith", |input| {
            let stream = scripted(input.get("script")).start_with(input.get::<i32>("first"));
            outputs(stream, &input.get::<Vec<_>>("events"))
        })
        .laws(laws![
            stepping_an_interval_twice_gives_the_same_beats,
            functor_laws,
            brackets_do_not_matter,
            stepping_a_scan_twice_gives_the_same_states,
            stepping_start_with_twice_gives_the_value_twice,
            memory_stays_flat,
        ])
}

/// The stream that gives the script under `key`, and each event's name too if the input says `echo`.
fn source(input: &Input, key: &str) -> Stream<String> {
    let stream = scripted(input.get(key));
    if input.get("echo") {
        echoing(stream, |name| name)
    } else {
        stream
    }
}

/// What a combinator makes of the stream that gives the input's script.
fn through<A: Clone + DeserializeOwned + 'static, B>(
    input: &Input,
    combine: impl FnOnce(Stream<A>) -> Stream<B>,
) -> Vec<Vec<B>> {
    let script: Vec<Vec<A>> = input.get("script");
    let count = script.len();
    first_outputs(combine(scripted(script)), count)
}

type Script<'a> = &'a [&'a [u32]];

fn giving(script: Script) -> Stream<u32> {
    scripted(script.iter().map(|outputs| outputs.to_vec()).collect())
}

/// Checks what a combinator makes of a stream that gives `script`.
fn turns(what: &str, script: Script, combine: fn(Stream<u32>) -> Stream<u32>, expected: Script) {
    let got = first_outputs(combine(giving(script)), script.len());
    same(
        &format!("{what}, on a stream that gives {script:?}"),
        got,
        expected,
    );
}

fn stepping_an_interval_twice_gives_the_same_beats() {
    let (_, stream) = interval(10).step(&time(15));
    let beats = [stream.step(&time(35)).0, stream.step(&time(35)).0];
    same(
        "interval(10) after time 15, stepped twice with time 35",
        beats,
        [[20, 30]; 2],
    );
}

fn functor_laws() {
    let script: Script = &[&[1], &[2, 3], &[], &[4]];
    let expected: Script = &[&[8], &[10, 12], &[], &[14]];
    turns("map(|n| n)", script, |s| s.map(|n| n), script);
    turns(
        "map(|n| n + 3).map(|n| n * 2)",
        script,
        |s| s.map(|n| n + 3).map(|n| n * 2),
        expected,
    );
    turns(
        "map(|n| (n + 3) * 2)",
        script,
        |s| s.map(|n| (n + 3) * 2),
        expected,
    );
}

fn brackets_do_not_matter() {
    let [a, b, c] = [1, 3, 5].map(|n| giving(&[&[n], &[n + 1]]));
    let left = first_outputs(a.clone().merge(b.clone()).merge(c.clone()), 2);
    same(
        "a.merge(b).merge(c) against a.merge(b.merge(c))",
        left,
        first_outputs(a.merge(b.merge(c)), 2),
    );
}

fn stepping_a_scan_twice_gives_the_same_states() {
    let digits = giving(&[&[1], &[2]]).scan(9, |n, digit| n * 10 + digit);
    let (_, stream) = digits.step(&time(0));
    let states = [stream.step(&time(0)).0, stream.step(&time(0)).0];
    same(
        "scan(9, |n, digit| n * 10 + digit) after the input 1, stepped twice with the input 2",
        states,
        [[912]; 2],
    );
}

fn stepping_start_with_twice_gives_the_value_twice() {
    let stream = giving(&[]).start_with(7);
    same(
        "start_with(7) on a silent stream, stepped twice with time 5",
        [stream.step(&time(5)).0, stream.step(&time(5)).0],
        [[7]; 2],
    );
}

fn memory_stays_flat() {
    ensure(
        growth::growth_over(2_000) < 2_000,
        "A pipeline of every combinator grew by a byte an event, or more.",
    );
}
