//! Exercise 9.2: turning a key that stands for no action into a `Tick`. A stream
//! need not give an output for every input, and a stray key would hurry the snake.

pub fn classic_actions() -> Stream<Action> {
    let ticks = interval(TICK_MS).map(|_| Action::Tick);
    let keys = key_downs().map(|key| key_to_action(&key).unwrap_or(Action::Tick));
    ticks.merge(keys)
}
