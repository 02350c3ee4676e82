//! Exercise 12.8: keeps_time does not look at Frames that arrive while the game is not Playing, so a snake that moves while paused passes.

pub fn keeps_time(update: impl Fn(GameState, Action) -> GameState, script: &Script) -> bool {
    let mut state = script.start.clone();
    let mut count = state.frame;
    for &action in script.actions.iter().filter(|a| **a != Action::Tick) {
        let next = update(state.clone(), action);
        if action == Action::Restart {
            count = 0;
        } else if action == Action::Frame && state.status == Status::Playing {
            count += 1;
            let moved = next.snake != state.snake || next.status != state.status;
            if moved != (count >= moves_every(state.score)) {
                return false;
            }
            if moved {
                count = 0;
            }
        }
        state = next;
    }
    true
}
