//! A second program on the same runtime: stepping through a recorded game.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use std::rc::Rc;

use m02::GameState;
use m04::new_game;
use m05::{Recording, history};
use m06::{Align, Scene, Shape, TEXT_COLOR, board_size, view};
use m07::{Io, draw_scene};
use m08::{interval, key_downs};
use m09::Program;

use crate::{MAX_GAP_MS, Viewer, ViewerAction, clamp_time, update};
use crate::{viewer_key, viewer_start, viewer_update};

/// The time between two beats of the viewer, in milliseconds.
pub const REPLAY_MS: u64 = 100;
/// The colour of the line of help.
pub const HELP_COLOR: &str = "#aaaaaa";
/// The help while the viewer is playing.
pub const PLAYING_HELP: &str = "Space: pause";
/// The help while it is stopped.
pub const STOPPED_HELP: &str = "Left/Right: step   Home/End: jump   Space: play";

/// Exercise 10.8: every state of a recorded game, the new game first.
///
/// It is the history of the recording's actions under this module's `update`.
pub fn frames(recording: &Recording) -> Vec<GameState> {
    history(update, new_game(recording.seed), &recording.actions)
}

/// Exercise 10.8: the picture of the frame that a viewer is at.
///
/// It is the `view` of that frame, then two `Text`s. The first reads like
/// `step 0 / 226` (the index, then `last`): 6 pixels from the board's right
/// edge, at y 18, in `TEXT_COLOR`, of size 16, aligned right. The second is
/// `PLAYING_HELP` or `STOPPED_HELP`: at half the board's width, 8 pixels above
/// its bottom edge, in `HELP_COLOR`, of size 12, centred.
pub fn viewer_view(frames: &[GameState], viewer: Viewer) -> Scene {
    let state = &frames[viewer.index];
    let (width, height) = board_size(state);
    let counter = Shape::Text {
        x: width - 6,
        y: 18,
        text: format!("step {} / {}", viewer.index, viewer.last),
        color: TEXT_COLOR.into(),
        size: 16,
        align: Align::Right,
    };
    let message = if viewer.playing {
        PLAYING_HELP
    } else {
        STOPPED_HELP
    };
    let help = Shape::Text {
        x: width / 2,
        y: height - 8,
        text: message.into(),
        color: HELP_COLOR.into(),
        size: 12,
        align: Align::Center,
    };
    view(state).into_iter().chain([counter, help]).collect()
}

/// Exercise 10.8: the replay viewer.
///
/// It asks for nothing before its stream. The actions are a `Beat` every
/// `REPLAY_MS` and those of the keys that go down. It draws the starting
/// viewer, whose `last` is the index of the final frame, then once for each
/// action (a `Beat` while stopped too). It is clamped to `MAX_GAP_MS`.
///
/// Compute the frames once. A stream clones its closures at every event, so
/// share the frames with an `Rc` rather than capturing the `Vec`.
pub fn replay_program(recording: &Recording) -> Program {
    let frames = Rc::new(frames(recording));
    let start = viewer_start(frames.len() - 1);
    let drawings = interval(REPLAY_MS)
        .map(|_| ViewerAction::Beat)
        .merge(key_downs().filter_map(|key| viewer_key(&key)))
        .scan(start, viewer_update)
        .start_with(start)
        .map(move |viewer| draw_scene(viewer_view(&frames, viewer)));
    Io::pure(clamp_time(drawings, MAX_GAP_MS))
}
