//! Exercise 6.6: the size is halved in cells before it is scaled to pixels, so the banner is off centre when a side is odd.

pub fn banner(state: &GameState) -> Option<Shape> {
    let message = match state.status {
        Status::Playing => return None,
        Status::Paused => PAUSED_MESSAGE,
        Status::GameOver => GAME_OVER_MESSAGE,
        Status::Won => WON_MESSAGE,
    };
    Some(Shape::Text {
        x: state.width / 2 * CELL,
        y: state.height / 2 * CELL,
        text: message.into(),
        color: TEXT_COLOR.into(),
        size: 20,
        align: Align::Center,
    })
}
