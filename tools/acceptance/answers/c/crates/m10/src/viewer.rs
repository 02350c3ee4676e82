//! The state of a replay viewer: a second, smaller game with rules of its own.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use serde::{Deserialize, Serialize};

/// Where a viewer is in a list of frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewer {
    /// The frame on show, in `0..=last`.
    pub index: usize,
    /// The index of the final frame.
    pub last: usize,
    /// Whether it moves on by itself.
    pub playing: bool,
}

/// Something that happens to a viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "tag")]
pub enum ViewerAction {
    /// One frame on.
    Next,
    /// One frame back.
    Prev,
    /// To the first frame.
    First,
    /// To the final frame.
    Last,
    /// The viewer's clock has beaten.
    Beat,
    /// Start or stop playing.
    TogglePlay,
}

/// Exercise 10.8: a viewer at index 0 that is not playing.
pub fn viewer_start(last: usize) -> Viewer {
    return Viewer {
        index: 0,
        last: last,
        playing: false,
    };
}

/// Exercise 10.8: the viewer after one action.
///
/// `Next` and `Prev` move by one and stay within `0..=last`. `First` and `Last`
/// jump. `Beat` is `Next`, but only while playing. None of those touches
/// `playing`. `TogglePlay` stops a viewer that is playing; otherwise it starts
/// it, from index 0 if it is at the last frame.
///
/// One rule comes after every action: a viewer at `last` is not playing.
pub fn viewer_update(viewer: Viewer, action: ViewerAction) -> Viewer {
    let mut v = viewer;
    if action == ViewerAction::Next {
        if v.index < v.last {
            v.index += 1;
        }
    } else if action == ViewerAction::Prev {
        if v.index > 0 {
            v.index -= 1;
        }
    } else if action == ViewerAction::First {
        v.index = 0;
    } else if action == ViewerAction::Last {
        v.index = v.last;
    } else if action == ViewerAction::Beat {
        if v.playing == true {
            return viewer_update(v, ViewerAction::Next);
        }
    } else {
        if v.playing == true {
            v.playing = false;
        } else {
            v.playing = true;
            if v.index == v.last {
                v.index = 0;
            }
        }
    }
    if v.index == v.last {
        v.playing = false;
    }
    return v;
}

/// Exercise 10.8: the viewer's action for a key, if any.
///
/// `"ArrowRight"`, `"d"` and `"D"` are `Next`; `"ArrowLeft"`, `"a"` and `"A"` are
/// `Prev`; `"Home"` is `First`; `"End"` is `Last`; `" "` is `TogglePlay`.
pub fn viewer_key(key: &str) -> Option<ViewerAction> {
    if key == "ArrowRight" || key == "d" || key == "D" {
        return Some(ViewerAction::Next);
    }
    if key == "ArrowLeft" || key == "a" || key == "A" {
        return Some(ViewerAction::Prev);
    }
    if key == "Home" {
        return Some(ViewerAction::First);
    }
    if key == "End" {
        return Some(ViewerAction::Last);
    }
    if key == " " {
        return Some(ViewerAction::TogglePlay);
    }
    return None;
}
