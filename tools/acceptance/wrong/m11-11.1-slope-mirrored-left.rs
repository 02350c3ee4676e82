//! Exercise 11.1: serve multiplies dy by the side's sign as well as dx, so a serve to the left has the opposite slope.

pub fn serve(state: Pong, towards: Side) -> Pong {
    let draw = below(6, state.seed);
    let sign = if towards == Side::Left { -1 } else { 1 };
    let ball = Ball {
        x: (WIDTH - BALL_SIZE) / 2,
        y: (HEIGHT - BALL_SIZE) / 2,
        dx: sign * SERVE_SPEED,
        dy: sign * SERVE_SLOPES[draw.value as usize],
    };
    Pong { ball, wait: SERVE_WAIT, seed: draw.seed, ..state }
}
