//! The fixture functions of M03.

use m03::*;
use probe::Suite;

pub fn suite() -> Suite {
    Suite::default()
        .call("m03.turn", |input| {
            turn(input.get("state"), input.get("dir"))
        })
        .call("m03.nextHead", |input| next_head(&input.get("state")))
        .call("m03.willEat", |input| will_eat(&input.get("state")))
        .call("m03.remainingBody", |input| {
            remaining_body(&input.get("state"))
        })
        .call("m03.willCrash", |input| will_crash(&input.get("state")))
        .call("m03.advance", |input| advance(input.get("state")))
}
