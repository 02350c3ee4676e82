//! Exercise 11.2: the capitals "W" and "S" are recognised going down but not coming up.

pub fn actions() -> Stream<Action> {
    let frames = interval(FRAME_MS).map(|_: u64| Action::Frame);
    let downs = key_downs().filter_map(|key: String| match key.as_str() {
        "w" | "W" => Some(Action::Press { key: Key::W }),
        "s" | "S" => Some(Action::Press { key: Key::S }),
        "ArrowUp" => Some(Action::Press { key: Key::Up }),
        "ArrowDown" => Some(Action::Press { key: Key::Down }),
        " " => Some(Action::TogglePause),
        "r" | "R" => Some(Action::Restart),
        "1" => Some(Action::Start { mode: Mode::OnePlayer }),
        "2" => Some(Action::Start { mode: Mode::TwoPlayers }),
        _ => None,
    });
    let ups = key_ups().filter_map(|key: String| match key.as_str() {
        "w" => Some(Action::Release { key: Key::W }),
        "s" => Some(Action::Release { key: Key::S }),
        "ArrowUp" => Some(Action::Release { key: Key::Up }),
        "ArrowDown" => Some(Action::Release { key: Key::Down }),
        _ => None,
    });
    frames.merge(downs).merge(ups)
}
