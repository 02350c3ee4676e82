//! Exercise 11.4: a step that would pass a wall is refused rather than cut short, so a paddle under five pixels away never reaches it.

pub fn move_paddles(state: Pong) -> Pong {
    fn wanted(held: &[Key], own: &[Key]) -> Motion {
        match held.iter().rev().copied().find(|key| own.contains(key)) {
            Some(Key::W | Key::Up) => Motion::Up,
            Some(Key::S | Key::Down) => Motion::Down,
            None => Motion::Still,
        }
    }
    fn slide(paddle: Paddle, motion: Motion) -> Paddle {
        let y = match motion {
            Motion::Up => paddle.y - PADDLE_SPEED,
            Motion::Down => paddle.y + PADDLE_SPEED,
            Motion::Still => paddle.y,
        };
        if (0..=HEIGHT - PADDLE_HEIGHT).contains(&y) { Paddle { y, ..paddle } } else { paddle }
    }
    let (left, right) = match state.mode {
        Mode::OnePlayer => (
            wanted(&state.held, &[Key::W, Key::S, Key::Up, Key::Down]),
            opponent(&state),
        ),
        Mode::TwoPlayers => (
            wanted(&state.held, &[Key::W, Key::S]),
            wanted(&state.held, &[Key::Up, Key::Down]),
        ),
    };
    Pong { left: slide(state.left, left), right: slide(state.right, right), ..state }
}
