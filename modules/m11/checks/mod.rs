//! The fixture functions of M11.

#[path = "../../m09/checks/edge.rs"]
#[allow(dead_code, reason = "only its summary is used")]
mod edge;
#[path = "../given/mod.rs"]
mod given;
#[path = "../../m10/checks/labels.rs"]
mod labels;
mod laws;
mod matches;
mod stateful;
#[path = "../../m08/checks/streams.rs"]
mod streams;

use m08::Event;
use m11::*;
use probe::{Input, Suite, refuse};

pub fn suite() -> Suite {
    Suite::default()
        .call("m11.serve", |input| {
            serve(state(input), input.get("towards"))
        })
        .call("m11.newGame", |input| {
            new_game(input.get("seed"), input.get("mode"))
        })
        .call("m11.actions", |input| {
            streams::outputs(actions(), &events(input))
        })
        .call("m11.opponent", |input| opponent(&state(input)))
        .call("m11.press", |input| press(state(input), input.get("key")))
        .call("m11.release", |input| {
            release(state(input), input.get("key"))
        })
        .call("m11.movePaddles", |input| move_paddles(state(input)))
        .call("m11.moveBall", |input| move_ball(unfinished(state(input))))
        .call("m11.update", |input| {
            update(state(input), input.get("action"))
        })
        .call("m11.replay", |input| {
            let actions: Vec<Action> = input.get("actions");
            actions.into_iter().fold(state(input), update)
        })
        .call("m11.view", |input| view(&state(input)))
        .call("m11.program", |input| {
            labels::labelled(program, input.get("seed"), &events(input), |mut texts| {
                texts.pop()
            })
        })
        .call("m11.play", |input| {
            edge::summary(&m09::play(program(), input.get("seed"), &events(input)))
        })
        .laws(laws::LAWS)
}

fn events(input: &Input) -> Vec<Event> {
    input.get("events")
}

/// The input's state, unless it contradicts itself.
fn state(input: &Input) -> Pong {
    let state: Pong = input.get("state");
    if state.ball.dx == 0 {
        refuse("input.state.ball.dx is 0, so the ball is heading for neither side".into());
    }
    for (index, key) in state.held.iter().enumerate() {
        if state.held[..index].contains(key) {
            refuse(format!("input.state.held has {key:?} twice"));
        }
    }
    for (side, paddle, won) in [
        ("left", state.left, Status::LeftWon),
        ("right", state.right, Status::RightWon),
    ] {
        if (paddle.score == 7) != (state.status == won) {
            refuse(format!(
                "input.state.{side}.score must be 7 when the status is {won:?}, and only then"
            ));
        }
    }
    state
}

fn unfinished(state: Pong) -> Pong {
    match state.status {
        Status::Playing | Status::Paused => state,
        Status::LeftWon | Status::RightWon => {
            refuse("input.state is a game that is won, where the ball never moves".into())
        }
    }
}
