//! Exercise 11.8: drawing only the states that follow an action. `scan` does not
//! emit the state that it starts from, so the new game is never seen.

pub fn program() -> Program {
    random_seed().map(|seed| {
        let start = new_game(seed, Mode::OnePlayer);
        let drawings = actions()
            .scan(start, update)
            .map(|state| draw_scene(view(&state)));
        clamp_time(drawings, MAX_GAP_MS)
    })
}
