//! The fixture functions and laws of M05.

use m01::Direction::{Down, Left, Right, Up};
use m02::{Action, GameState};
use m04::new_game;
use m05::*;
use probe::law::{Dice, same};
use probe::{Suite, laws};

pub fn suite() -> Suite {
    Suite::default()
        .call("m05.update", |input| {
            update(input.get("state"), input.get("action"))
        })
        .call("m05.replay", |input| {
            replay(update, input.get("state"), &input.get::<Vec<_>>("actions"))
        })
        .call("m05.replayText", |input| {
            let texts: Vec<String> = input.get("actions");
            let actions = Vec::from_iter(texts.iter().map(String::as_str));
            replay(append, input.get("start"), &actions)
        })
        .call("m05.history", |input| {
            history(update, input.get("state"), &input.get::<Vec<_>>("actions"))
        })
        .call("m05.historyText", |input| {
            let texts: Vec<String> = input.get("actions");
            let actions = Vec::from_iter(texts.iter().map(String::as_str));
            history(append, input.get("start"), &actions)
        })
        .call("m05.stepsUntil", |input| {
            let (start, goal): (i32, i32) = (input.get("start"), input.get("untilAtLeast"));
            let actions: Vec<i32> = input.get("actions");
            steps_until(|sum, n| sum + n, start, &actions, |&sum| sum >= goal)
        })
        .call("m05.playBack", |input| {
            play_back(update, &input.get("recording"))
        })
        .call("m05.playBackScoring", |input| {
            let points: u32 = input.get("pointsPerAction");
            let scoring = |state: GameState, _| GameState {
                score: state.score + points,
                ..state
            };
            play_back(scoring, &input.get("recording"))
        })
        .call("m05.playBackEnding", |input| {
            let ending = |state: GameState, _| GameState {
                score: state.score + 1,
                status: m02::Status::GameOver,
                ..state
            };
            play_back(ending, &input.get("recording")).score
        })
        .laws(laws![replaying_in_two_parts_is_replaying_the_whole,])
}

/// An update for which order matters.
fn append(text: String, more: &str) -> String {
    text + more
}

fn random_actions(seed: u64) -> Vec<Action> {
    let mut dice = Dice::new(seed);
    let action = |_| match dice.below(2) {
        0 => Action::Tick,
        _ => Action::Turn {
            dir: dice.pick(&[Up, Down, Left, Right]),
        },
    };
    (0..16).map(action).collect()
}

fn replaying_in_two_parts_is_replaying_the_whole() {
    let start = new_game(42);
    for seed in 0..4 {
        let actions = random_actions(seed);
        let whole = replay(update, start.clone(), &actions);
        for cut in 0..=actions.len() {
            let (a, b) = actions.split_at(cut);
            let parts = replay(update, replay(update, start.clone(), a), b);
            same(&format!("Sixteen actions, cut after {cut}"), parts, &whole);
        }
    }
}
