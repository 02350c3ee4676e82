//! Exercise 10.7: the program loads the best score before it asks for the seed.

pub fn program() -> Program {
    load_best().and_then(|best: u32| {
        random_seed().map(move |seed: u32| {
            let drawings = sessions(seed, best, speed_actions())
                .map(|session: Session| render_session(&session));
            clamp_time(drawings, MAX_GAP_MS)
        })
    })
}
