//! Exercise 10.8: giving the viewer a `last` that is one too high. Frames are
//! numbered from 0, so their count is not the index of any of them.

pub fn replay_program(recording: &Recording) -> Program {
    let frames = Rc::new(frames(recording));
    let start = viewer_start(frames.len());
    let beats = interval(REPLAY_MS).map(|_| ViewerAction::Beat);
    let keys = key_downs().filter_map(|key| viewer_key(&key));
    let drawings = beats
        .merge(keys)
        .scan(start, viewer_update)
        .start_with(start)
        .map(move |viewer| draw_scene(viewer_view(&frames, viewer)));
    Io::pure(clamp_time(drawings, MAX_GAP_MS))
}
