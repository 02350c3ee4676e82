//! Exercise 12.8: keeps_invariants rejects a queued turn opposite to next_dir but accepts one equal to it.

pub fn keeps_invariants(update: impl Fn(GameState, Action) -> GameState, script: &Script) -> bool {
    history(update, script.start.clone(), &script.actions).iter().all(|state| {
        is_valid(state)
            && state.snake.len() == 3 + state.score as usize
            && state.queued != Some(opposite(state.next_dir))
    })
}
