//! Exercise 11.5: hitting a ball that only touches the paddle. A position plus a
//! size is the first pixel beyond a shape, not its last.

pub fn move_ball(state: Pong) -> Pong {
    if let Some(wait) = state.wait.checked_sub(1) {
        return Pong { wait, ..state };
    }
    let (side, paddle) = defender(&state);
    let ball = fly(state.ball);
    let x = match side {
        Side::Left => LEFT_PADDLE_X,
        Side::Right => RIGHT_PADDLE_X,
    };
    let touch = |a: Range<i32>, b: Range<i32>| a.start <= b.end && b.start <= a.end;
    if touch(swept(state.ball.x, ball.x), x..x + PADDLE_WIDTH)
        && touch(
            swept(state.ball.y, ball.y),
            paddle.y..paddle.y + PADDLE_HEIGHT,
        )
    {
        let ball = rebound(ball, side, paddle);
        Pong { ball, ..state }
    } else if (0..=WIDTH - BALL_SIZE).contains(&ball.x) {
        Pong { ball, ..state }
    } else {
        serve(concede(state, side), side)
    }
}
