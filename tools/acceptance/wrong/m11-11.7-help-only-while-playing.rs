//! Exercise 11.7: the help is shown only when there is no banner, so a paused or won game with wait above 0 lacks it.

pub fn view(state: &Pong) -> Scene {
    fn rect(x: i32, y: i32, w: i32, h: i32, color: &str) -> Shape {
        Shape::Rect { x, y, w, h, color: color.into() }
    }
    fn text(x: i32, y: i32, words: &str, color: &str, size: i32) -> Shape {
        Shape::Text { x, y, text: words.into(), color: color.into(), size, align: Align::Center }
    }
    let mut scene = vec![rect(0, 0, WIDTH, HEIGHT, COURT_COLOR)];
    scene.extend((0..6).map(|i| rect(358, 10 + 60 * i, 4, 40, NET_COLOR)));
    scene.push(rect(LEFT_PADDLE_X, state.left.y, PADDLE_WIDTH, PADDLE_HEIGHT, LEFT_COLOR));
    scene.push(rect(RIGHT_PADDLE_X, state.right.y, PADDLE_WIDTH, PADDLE_HEIGHT, RIGHT_COLOR));
    scene.push(rect(state.ball.x, state.ball.y, BALL_SIZE, BALL_SIZE, BALL_COLOR));
    scene.push(text(300, 50, &state.left.score.to_string(), LEFT_COLOR, 40));
    scene.push(text(420, 50, &state.right.score.to_string(), RIGHT_COLOR, 40));
    let banner = match (state.status, state.mode) {
        (Status::Playing, _) => None,
        (Status::Paused, _) => Some(PAUSED_MESSAGE),
        (Status::LeftWon, Mode::OnePlayer) => Some(WON_MESSAGE),
        (Status::RightWon, Mode::OnePlayer) => Some(GAME_OVER_MESSAGE),
        (Status::LeftWon, Mode::TwoPlayers) => Some(LEFT_WON_MESSAGE),
        (Status::RightWon, Mode::TwoPlayers) => Some(RIGHT_WON_MESSAGE),
    };
    if let Some(message) = banner {
        scene.push(text(360, 120, message, TEXT_COLOR, 24));
    } else if state.wait > 0 {
        let help = if state.mode == Mode::OnePlayer { ONE_PLAYER_HELP } else { TWO_PLAYERS_HELP };
        scene.push(text(360, 340, help, TEXT_COLOR, 16));
    }
    scene
}
