//! Exercise 12.8: counting as if every script began just after a move. A start may
//! be part of the way to its next one, which then seems early.

pub fn keeps_time(update: impl Fn(GameState, Action) -> GameState, script: &Script) -> bool {
    let mut actions = script.actions.clone();
    actions.retain(|&action| action != Action::Tick);
    history(update, script.start.clone(), &actions)
        .windows(2)
        .zip(actions)
        .try_fold(0, |count, (states, action)| match action {
            Action::Frame => count_after_frame(count, &states[0], &states[1]),
            Action::Restart => Some(0),
            Action::Tick | Action::Turn { .. } | Action::TogglePause => Some(count),
        })
        .is_some()
}
