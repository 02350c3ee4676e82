//! Exercise 11.3: the ball's centre rather than its x is compared with OPPONENT_SIGHT, so it is noticed five pixels early.

pub fn opponent(state: &Pong) -> Motion {
    let ball = state.ball;
    let (cx, cy) = (ball.x + BALL_SIZE / 2, ball.y + BALL_SIZE / 2);
    let target = if ball.dx > 0 && cx >= OPPONENT_SIGHT { cy } else { HEIGHT / 2 };
    match target - (state.right.y + PADDLE_HEIGHT / 2) {
        gap if gap < -OPPONENT_SLACK => Motion::Up,
        gap if gap > OPPONENT_SLACK => Motion::Down,
        _ => Motion::Still,
    }
}
