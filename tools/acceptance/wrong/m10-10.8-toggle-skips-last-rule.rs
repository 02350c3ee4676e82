//! Exercise 10.8: TogglePlay returns early and misses the final rule, so a viewer whose last is 0 is left playing.

pub fn viewer_update(viewer: Viewer, action: ViewerAction) -> Viewer {
    let Viewer { index, last, playing } = viewer;
    let index = match action {
        ViewerAction::Next => (index + 1).min(last),
        ViewerAction::Prev => index.saturating_sub(1),
        ViewerAction::First => 0,
        ViewerAction::Last => last,
        ViewerAction::Beat if playing => (index + 1).min(last),
        ViewerAction::Beat => index,
        ViewerAction::TogglePlay => {
            let index = if !playing && index == last { 0 } else { index };
            return Viewer { index, last, playing: !playing };
        }
    };
    Viewer { index, last, playing: playing && index != last }
}
