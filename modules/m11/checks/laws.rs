//! The laws of M11. Most compare one piece of the pure Pong with the stateful one.

use m07::trace;
use m10::clamp_time;
use m11::*;
use probe::law::{Dice, ensure, same};
use probe::laws;
use serde::Serialize;

use super::edge::draws;
use super::given::court::{LEFT, RIGHT};
use super::matches::MATCHES;
use super::stateful::{KEYS, Moment};

pub const LAWS: &[(&str, fn())] = laws![
    serves_match_the_stateful_pong,
    actions_match_the_stateful_callbacks,
    the_opponent_matches_the_stateful_pong,
    held_keys_match_the_stateful_pong,
    paddles_match_the_stateful_pong,
    the_ball_never_passes_through_a_paddle,
    the_ball_stays_in_the_court,
    the_ball_matches_the_stateful_pong,
    near_misses_match_the_stateful_pong,
    every_state_matches_the_stateful_pong,
    pictures_match_the_stateful_pong,
    every_frame_matches_the_stateful_pong,
];

/// `same`, for comparisons that are made thousands of times: it describes only one that fails.
fn agree<T: PartialEq + Serialize>(got: T, expected: T, context: impl FnOnce() -> String) {
    if got != expected {
        same(&context(), got, expected);
    }
}

/// Tries one function on the state before each frame of each match.
fn at_every_frame<T: PartialEq + Serialize>(
    call: &str,
    pure: impl Fn(Pong) -> T,
    stateful: impl Fn(&Moment) -> T,
) {
    for game in MATCHES.iter() {
        for (frame, before, _) in game.frames() {
            agree(pure(before.state()), stateful(&before), || {
                let (seed, frame, state) = (game.seed, frame - 1, before.state());
                format!(
                    "With seed {seed}, {call} first differs on the state at frame {frame}, which is {state:?}"
                )
            });
        }
    }
}

fn between(dice: &mut Dice, least: i32, most: i32) -> i32 {
    least + dice.below((most - least + 1) as u64) as i32
}

/// A ball in play, anywhere and at up to these speeds, with the paddles anywhere.
fn any_rally(dice: &mut Dice, dx: i32, dy: i32) -> Moment {
    Moment::new(dice.below(1000) as u32).after(|court, _| {
        court.countdown = 0;
        court.ball.x = between(dice, 0, 710);
        court.ball.y = between(dice, 0, 350);
        court.dx = between(dice, 1, dx) * dice.pick(&[-1, 1]);
        court.dy = between(dice, -dy, dy);
        for side in [LEFT, RIGHT] {
            court.paddles[side].y = between(dice, 0, 280);
            court.scores[side] = dice.below(7) as u32;
        }
    })
}

fn serves_match_the_stateful_pong() {
    for (towards, side) in [(Side::Left, LEFT), (Side::Right, RIGHT)] {
        at_every_frame(
            &format!("a serve towards {towards:?}"),
            |state| serve(state, towards),
            |moment| moment.after(|court, _| court.serve(side)).state(),
        );
    }
}

fn actions_match_the_stateful_callbacks() {
    for game in MATCHES.iter() {
        let mut stream = clamp_time(actions(), 250);
        let mut steps = game.steps.iter().map(|step| step.action);
        for (index, (event, pictures)) in game.events.iter().enumerate() {
            // The first event also collects the picture of the new game.
            let count = pictures.len() - usize::from(index == 0);
            let got;
            (got, stream) = stream.step(event);
            agree(got, steps.by_ref().take(count).collect(), || {
                let seed = game.seed;
                format!(
                    "With seed {seed}, your actions (clamped to 250 ms) first differ at event {index}, {event:?}"
                )
            });
        }
    }
}

fn the_opponent_matches_the_stateful_pong() {
    let decision = |moment: &Moment| match moment.court.computer_direction() {
        -1 => Motion::Up,
        0 => Motion::Still,
        _ => Motion::Down,
    };
    at_every_frame("opponent", |state| opponent(&state), decision);
    let mut dice = Dice::new(113);
    for _ in 0..3000 {
        let at_the_edge_of_sight = between(&mut dice, 418, 422);
        let moment =
            any_rally(&mut dice, 24, 7).after(|court, _| court.ball.x = at_the_edge_of_sight);
        agree(opponent(&moment.state()), decision(&moment), || {
            format!("opponent of {:?}", moment.state())
        });
    }
}

fn held_keys_match_the_stateful_pong() {
    let mut dice = Dice::new(114);
    let mut moment = Moment::new(1);
    for _ in 0..500 {
        let ((name, key), before) = (dice.pick(&KEYS), moment.state());
        let (call, got) = if dice.below(3) == 0 {
            moment.keyboard.release(name);
            ("release", release(before.clone(), key))
        } else {
            moment.keyboard.press(name);
            ("press", press(before.clone(), key))
        };
        agree(got, moment.state(), || {
            format!(
                "{call} of {key:?}, while {:?} with {:?} held",
                before.status, before.held
            )
        });
        moment.court.paused = dice.below(4) == 0;
    }
}

fn paddles_match_the_stateful_pong() {
    at_every_frame("move_paddles", move_paddles, |moment| {
        moment
            .after(|court, keyboard| court.move_paddles(keyboard))
            .state()
    });
}

fn the_ball_never_passes_through_a_paddle() {
    let start = Pong {
        wait: 0,
        ..Moment::new(1).state()
    };
    for speed in 1..=650 {
        // The ball is level with both paddles, and this far short of the one that it is about to reach.
        for gap in [0, speed / 2, speed - 1] {
            for (x, dx, face) in [(30 + gap, -speed, 30), (680 - gap, speed, 680)] {
                let ball = Ball {
                    x,
                    y: 175,
                    dx,
                    dy: 0,
                };
                let back = Ball {
                    x: face,
                    dx: -dx.signum() * (speed + 1).min(24),
                    ..ball
                };
                agree(
                    move_ball(Pong {
                        ball,
                        ..start.clone()
                    }),
                    Pong {
                        ball: back,
                        ..start.clone()
                    },
                    || format!("move_ball of {ball:?}, with both paddles at y 140"),
                );
            }
        }
    }
}

fn the_ball_stays_in_the_court() {
    let mut dice = Dice::new(115);
    for _ in 0..3000 {
        let before = any_rally(&mut dice, 100, 100).state();
        let ball = move_ball(before.clone()).ball;
        let is_inside = (0..=710).contains(&ball.x) && (0..=350).contains(&ball.y);
        ensure(
            is_inside && ball != before.ball,
            &format!(
                "The ball must move, and stay within (0, 0) to (710, 350). From {before:?}, move_ball gave {ball:?}"
            ),
        );
    }
}

fn the_ball_matches_the_stateful_pong() {
    at_every_frame("move_ball", move_ball, ball_moved);
}

fn near_misses_match_the_stateful_pong() {
    let mut dice = Dice::new(116);
    for _ in 0..6000 {
        let moment = any_rally(&mut dice, 30, 8).after(|court, _| {
            let (side, depth) = (usize::from(court.dx > 0), between(&mut dice, 0, 50));
            let end = court.paddles[side].y + dice.pick(&[-10, 80]);
            court.ball.x = [depth, 710 - depth][side];
            court.ball.y = (end + between(&mut dice, -12, 12)).clamp(0, 350);
        });
        agree(move_ball(moment.state()), ball_moved(&moment), || {
            format!("move_ball of {:?}", moment.state())
        });
    }
}

fn ball_moved(moment: &Moment) -> Pong {
    moment.after(|court, _| court.move_ball()).state()
}

fn every_state_matches_the_stateful_pong() {
    for game in MATCHES.iter() {
        for (frame, before, step) in game.frames() {
            agree(
                update(before.state(), step.action),
                step.after.state(),
                || {
                    let (seed, action, state) = (game.seed, step.action, before.state());
                    format!(
                        "With seed {seed}, the two first differ at frame {frame}, where update is given {action:?} and {state:?}"
                    )
                },
            );
        }
    }
}

fn pictures_match_the_stateful_pong() {
    at_every_frame("view", |state| view(&state), Moment::picture);
}

fn every_frame_matches_the_stateful_pong() {
    for game in MATCHES.iter() {
        let seed = game.seed;
        let mut stream = trace(program(), seed).0;
        let mut frame = 0;
        for (index, (event, pictures)) in game.events.iter().enumerate() {
            let place = |frame| {
                format!(
                    "With seed {seed}, the two first differ at frame {frame}, on event {index}, {event:?}"
                )
            };
            let drawings;
            (drawings, stream) = stream.step(event);
            let count = drawings.len();
            for (drawing, picture) in drawings.into_iter().zip(pictures) {
                agree(trace(drawing, seed).1, draws(picture.clone()), || {
                    place(frame)
                });
                frame += 1;
            }
            agree(count, pictures.len(), || {
                format!("{}. The number of frames that it drew", place(frame))
            });
        }
    }
}
