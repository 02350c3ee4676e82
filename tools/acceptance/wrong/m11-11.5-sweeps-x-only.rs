//! Exercise 11.5: the swept rectangle covers both xs but only the new y, so a ball that clips a paddle's corner is missed.

pub fn move_ball(state: Pong) -> Pong {
    if state.wait > 0 {
        return Pong { wait: state.wait - 1, ..state };
    }
    let old = state.ball;
    let floor = HEIGHT - BALL_SIZE;
    let x = old.x + old.dx;
    let (y, dy) = match old.y + old.dy {
        y if y < 0 => (-y, -old.dy),
        y if y > floor => (2 * floor - y, -old.dy),
        y => (y, old.dy),
    };
    let (paddle, edge, face) = if old.dx < 0 {
        (state.left, LEFT_PADDLE_X, LEFT_PADDLE_X + PADDLE_WIDTH)
    } else {
        (state.right, RIGHT_PADDLE_X, RIGHT_PADDLE_X - BALL_SIZE)
    };
    let across = old.x.min(x) < edge + PADDLE_WIDTH && old.x.max(x) + BALL_SIZE > edge;
    let level = y < paddle.y + PADDLE_HEIGHT && y + BALL_SIZE > paddle.y;
    if across && level {
        let offset = y + BALL_SIZE / 2 - (paddle.y + PADDLE_HEIGHT / 2);
        let ball = Ball {
            x: face,
            y,
            dx: -old.dx.signum() * (old.dx.abs() + 1).min(MAX_SPEED),
            dy: (offset / PIXELS_PER_SLOPE).clamp(-MAX_SLOPE, MAX_SLOPE),
        };
        return Pong { ball, ..state };
    }
    let mut next = state;
    if x < 0 {
        next.right.score += 1;
        if next.right.score == WINNING_SCORE {
            next.status = Status::RightWon;
        }
        serve(next, Side::Left)
    } else if x > WIDTH - BALL_SIZE {
        next.left.score += 1;
        if next.left.score == WINNING_SCORE {
            next.status = Status::LeftWon;
        }
        serve(next, Side::Right)
    } else {
        next.ball = Ball { x, y, dx: old.dx, dy };
        next
    }
}
