//! Exercise 11.5: missing a ball that clips the end of a paddle and lands above
//! or below it. During a frame the ball travels up or down as well as across.

pub fn move_ball(state: Pong) -> Pong {
    if let Some(wait) = state.wait.checked_sub(1) {
        return Pong { wait, ..state };
    }
    let (side, paddle) = defender(&state);
    let ball = fly(state.ball);
    let from = Ball {
        y: ball.y,
        ..state.ball
    };
    if meets(from, ball, side, paddle) {
        let ball = rebound(ball, side, paddle);
        Pong { ball, ..state }
    } else if (0..=WIDTH - BALL_SIZE).contains(&ball.x) {
        Pong { ball, ..state }
    } else {
        serve(concede(state, side), side)
    }
}
