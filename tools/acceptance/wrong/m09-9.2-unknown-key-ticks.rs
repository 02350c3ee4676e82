//! Exercise 9.2: a key that stands for no action becomes a Tick instead of being dropped.

pub fn classic_actions() -> Stream<Action> {
    let ticks = interval(TICK_MS).map(|_: u64| Action::Tick);
    let keys = key_downs().map(|key: String| key_to_action(&key).unwrap_or(Action::Tick));
    ticks.merge(keys)
}
