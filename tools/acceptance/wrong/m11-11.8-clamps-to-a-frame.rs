//! Exercise 11.8: time is clamped to FRAME_MS instead of MAX_GAP_MS, so an event never brings more than one frame.

pub fn program() -> Program {
    random_seed().map(|seed: u32| {
        let first = new_game(seed, Mode::OnePlayer);
        clamp_time(actions(), m10::FRAME_MS)
            .scan(first.clone(), update)
            .start_with(first)
            .map(|state: crate::Pong| draw_scene(view(&state)))
    })
}
