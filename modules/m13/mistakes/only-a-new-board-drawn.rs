//! Exercise 13.8: drawing nothing for an action that changes the game but not its
//! board. The picture shows more than the cells.

pub fn program() -> Program {
    random_seed().map(|seed| {
        let first = start(seed);
        let states = actions().scan(first.clone(), update).start_with(first);
        let drawings = states
            .scan((None, None), |(_, latest), life| (latest, Some(life)))
            .filter_map(|(before, latest): (Option<Life>, Option<Life>)| {
                latest.filter(|life| before.is_none_or(|old| old.board != life.board))
            })
            .map(|life| draw_scene(view(&life)));
        clamp_time(drawings, MAX_GAP_MS)
    })
}
