//! Exercise 6.6: showing no banner for a paused game. A game can have stopped
//! without having ended.

pub fn banner(state: &GameState) -> Option<Shape> {
    let message = match state.status {
        Status::Playing | Status::Paused => None,
        Status::GameOver => Some(GAME_OVER_MESSAGE),
        Status::Won => Some(WON_MESSAGE),
    };
    let (width, height) = board_size(state);
    message.map(|message| Shape::Text {
        x: width / 2,
        y: height / 2,
        text: message.into(),
        color: TEXT_COLOR.into(),
        size: 20,
        align: Align::Center,
    })
}
