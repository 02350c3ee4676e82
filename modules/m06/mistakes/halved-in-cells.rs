//! Exercise 6.6: rounding the middle of the board down to a whole cell. With an
//! odd number of cells, the middle falls inside one.

pub fn banner(state: &GameState) -> Option<Shape> {
    let message = match state.status {
        Status::Playing => None,
        Status::Paused => Some(PAUSED_MESSAGE),
        Status::GameOver => Some(GAME_OVER_MESSAGE),
        Status::Won => Some(WON_MESSAGE),
    };
    message.map(|message| Shape::Text {
        x: state.width / 2 * CELL,
        y: state.height / 2 * CELL,
        text: message.into(),
        color: TEXT_COLOR.into(),
        size: 20,
        align: Align::Center,
    })
}
