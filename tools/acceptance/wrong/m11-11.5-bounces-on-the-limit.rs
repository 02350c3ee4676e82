//! Exercise 11.5: dy changes sign when y lands exactly on 0 or 350, not only when it passes them.

pub fn move_ball(state: Pong) -> Pong {
    fn overlap(a: Range<i32>, b: Range<i32>) -> bool {
        a.start < b.end && b.start < a.end
    }
    fn swept(from: i32, to: i32) -> Range<i32> {
        from.min(to)..from.max(to) + BALL_SIZE
    }
    let mut game = state;
    if game.wait > 0 {
        game.wait -= 1;
        return game;
    }
    let before = game.ball;
    let mut ball = before;
    ball.x += ball.dx;
    ball.y += ball.dy;
    if ball.y <= 0 {
        ball.y = -ball.y;
        ball.dy = -ball.dy;
    } else if ball.y >= 350 {
        ball.y = 700 - ball.y;
        ball.dy = -ball.dy;
    }
    let leftwards = ball.dx < 0;
    let (px, py) = if leftwards {
        (LEFT_PADDLE_X, game.left.y)
    } else {
        (RIGHT_PADDLE_X, game.right.y)
    };
    if overlap(swept(before.x, ball.x), px..px + PADDLE_WIDTH)
        && overlap(swept(before.y, ball.y), py..py + PADDLE_HEIGHT)
    {
        let speed = (ball.dx.abs() + 1).min(MAX_SPEED);
        ball.x = if leftwards { 30 } else { 680 };
        ball.dx = if leftwards { speed } else { -speed };
        ball.dy = (((ball.y + 5) - (py + 40)) / PIXELS_PER_SLOPE).clamp(-MAX_SLOPE, MAX_SLOPE);
        game.ball = ball;
        return game;
    }
    game.ball = ball;
    if ball.x < 0 {
        game.right.score += 1;
        if game.right.score >= WINNING_SCORE {
            game.status = Status::RightWon;
        }
        return serve(game, Side::Left);
    }
    if ball.x > 710 {
        game.left.score += 1;
        if game.left.score >= WINNING_SCORE {
            game.status = Status::LeftWon;
        }
        return serve(game, Side::Right);
    }
    game
}
