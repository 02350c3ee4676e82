//! Events and streams for checks to use, made without any exercise.
//!
//! Later modules' checks use them too, each a different part.
#![allow(dead_code)]

use std::rc::Rc;

use m08::{Button, Event, Stream};

pub fn time(t: u64) -> Event {
    Event::Time { t }
}

pub fn down(key: &str) -> Event {
    Event::KeyDown { key: key.into() }
}

/// One event of each kind.
pub fn every_kind_of_event() -> [Event; 4] {
    let click = Event::Click {
        x: 3,
        y: 4,
        button: Button::Left,
    };
    [time(5), down("a"), Event::KeyUp { key: "a".into() }, click]
}

/// A stream that gives these lists of outputs in turn, whatever the events are.
pub fn scripted<A: Clone + 'static>(script: Vec<Vec<A>>) -> Stream<A> {
    fn from<A: Clone + 'static>(script: Rc<[Vec<A>]>, index: usize) -> Stream<A> {
        Stream::new(move |_| {
            (
                script.get(index).cloned().unwrap_or_default(),
                from(script.clone(), index + 1),
            )
        })
    }
    from(script.into(), 0)
}

/// A stream that emits every event it is given.
pub fn echo() -> Stream<Event> {
    Stream::new(|event| (vec![event.clone()], echo()))
}

/// An event in a few words, such as `KeyDown a`.
fn name_of(event: &Event) -> String {
    match event {
        Event::Time { t } => format!("Time {t}"),
        Event::KeyDown { key } => format!("KeyDown {key}"),
        Event::KeyUp { key } => format!("KeyUp {key}"),
        Event::Click { x, y, button } => format!("Click {x} {y} {button:?}"),
    }
}

/// The same stream, with one more output for each event: what `mark` makes of its name.
pub fn echoing<A: 'static>(stream: Stream<A>, mark: fn(String) -> A) -> Stream<A> {
    Stream::new(move |event| {
        let (mut outputs, next) = stream.step(event);
        outputs.push(mark(name_of(event)));
        (outputs, echoing(next, mark))
    })
}

/// The outputs of a stream for each of these events.
pub fn outputs<A>(mut stream: Stream<A>, events: &[Event]) -> Vec<Vec<A>> {
    let step = |event| {
        let (outputs, next) = stream.step(event);
        stream = next;
        outputs
    };
    events.iter().map(step).collect()
}

/// The outputs of a stream for its first `count` events.
pub fn first_outputs<A>(stream: Stream<A>, count: usize) -> Vec<Vec<A>> {
    outputs(stream, &vec![time(0); count])
}
