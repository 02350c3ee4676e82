//! Exercise 10.4: sending a `Tick` at each beat of the faster clock. A `Tick` is a
//! whole move, so the snake makes forty a second at any score.

pub fn speed_actions() -> Stream<Action> {
    let frames = interval(FRAME_MS).map(|_| Action::Tick);
    let keys = key_downs().filter_map(|key| key_to_action(&key));
    frames.merge(keys)
}
