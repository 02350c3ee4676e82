//! Exercise 10.8: stopping at the last frame only when a `Beat` gets there. Other
//! actions can reach it too, and there is nothing more to play.

pub fn viewer_update(viewer: Viewer, action: ViewerAction) -> Viewer {
    let Viewer {
        index,
        last,
        playing,
    } = viewer;
    let next = (index + 1).min(last);
    let (index, playing) = match action {
        ViewerAction::Next => (next, playing),
        ViewerAction::Prev => (index.saturating_sub(1), playing),
        ViewerAction::First => (0, playing),
        ViewerAction::Last => (last, playing),
        ViewerAction::Beat => (if playing { next } else { index }, playing),
        ViewerAction::TogglePlay if !playing && index == last => (0, true),
        ViewerAction::TogglePlay => (index, !playing),
    };
    Viewer {
        index,
        last,
        playing: playing && !(action == ViewerAction::Beat && index == last),
    }
}
