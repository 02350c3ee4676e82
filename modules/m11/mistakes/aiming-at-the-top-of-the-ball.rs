//! Exercise 11.3: aiming above the centre of the ball. A ball's `y` is its top
//! edge, and `y` grows downwards.

pub fn opponent(state: &Pong) -> Motion {
    let Pong { ball, right, .. } = state;
    let target = if ball.dx.is_positive() && ball.x >= OPPONENT_SIGHT {
        ball.y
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
