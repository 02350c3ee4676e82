//! Exercise 9.2: sending a `Frame` at each beat of the clock. Under M05's rules a
//! `Frame` does nothing, so the snake never moves.

pub fn classic_actions() -> Stream<Action> {
    let ticks = interval(TICK_MS).map(|_| Action::Frame);
    let keys = key_downs().filter_map(|key| key_to_action(&key));
    ticks.merge(keys)
}
