//! Exercise 11.3: overlooking a ball that is exactly at `OPPONENT_SIGHT`. That is
//! the first place where it is seen, not the last where it is hidden.

pub fn opponent(state: &Pong) -> Motion {
    let Pong { ball, right, .. } = state;
    let target = if ball.dx.is_positive() && ball.x > OPPONENT_SIGHT {
        ball.y + BALL_SIZE / 2
    } else {
        HEIGHT / 2
    };
    let gap = target - (right.y + PADDLE_HEIGHT / 2);
    if gap < -OPPONENT_SLACK {
        Motion::Up
    } else if gap > OPPONENT_SLACK {
        Motion::Down
    } else {
        Motion::Still
    }
}
