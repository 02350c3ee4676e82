//! Exercise 13.8: the program draws only when the board changes, so pausing or a step of a still life draws nothing.

pub fn program() -> Program {
    random_seed().map(|seed: u32| {
        let first = start(seed);
        let drawings = actions()
            .scan((first.clone(), false), |(life, _): (Life, bool), action: LifeAction| {
                let next = update(life.clone(), action);
                let changed = next.board != life.board;
                (next, changed)
            })
            .filter_map(|(life, changed): (Life, bool)| if changed { Some(life) } else { None })
            .start_with(first)
            .map(|life: Life| draw_scene(view(&life)));
        clamp_time(drawings, MAX_GAP_MS)
    })
}
