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
    let mut result: Vec<GameState> = Vec::new();
    let mut state = new_game(recording.seed);
    result.push(state.clone());
    for i in 0..recording.actions.len() {
        state = update(state, recording.actions[i]);
        result.push(state.clone());
    }
    return result;
}

/// Exercise 10.8: the picture of the frame that a viewer is at.
///
/// It is the `view` of that frame, then two `Text`s. The first reads like
/// `step 0 / 226` (the index, then `last`): 6 pixels from the board's right
/// edge, at y 18, in `TEXT_COLOR`, of size 16, aligned right. The second is
/// `PLAYING_HELP` or `STOPPED_HELP`: at half the board's width, 8 pixels above
/// its bottom edge, in `HELP_COLOR`, of size 12, centred.
pub fn viewer_view(frames: &[GameState], viewer: Viewer) -> Scene {
    let state = frames[viewer.index].clone();
    let size = board_size(&state);
    let mut scene = view(&state);
    scene.push(Shape::Text {
        x: size.0 - 6,
        y: 18,
        text: format!("step {} / {}", viewer.index, viewer.last),
        color: TEXT_COLOR.to_string(),
        size: 16,
        align: Align::Right,
    });
    let help: &str;
    if viewer.playing == true {
        help = PLAYING_HELP;
    } else {
        help = STOPPED_HELP;
    }
    scene.push(Shape::Text {
        x: size.0 / 2,
        y: size.1 - 8,
        text: help.to_string(),
        color: HELP_COLOR.to_string(),
        size: 12,
        align: Align::Center,
    });
    return scene;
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
    let all: Rc<Vec<GameState>> = Rc::new(frames(recording));
    let last = all.len() - 1;
    let beats = interval(REPLAY_MS).map(|_t: u64| {
        return ViewerAction::Beat;
    });
    let keys = key_downs().filter_map(|key: String| {
        return viewer_key(key.as_str());
    });
    let actions = beats.merge(keys);
    let mut viewers = actions.scan(viewer_start(last), viewer_update);
    viewers = viewers.start_with(viewer_start(last));
    let mut drawings = viewers.map(move |viewer: Viewer| {
        let scene = viewer_view(all.as_slice(), viewer);
        return draw_scene(scene);
    });
    drawings = clamp_time(drawings, MAX_GAP_MS);
    return Io::Pure(drawings);
}
