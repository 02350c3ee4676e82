//! Exercise 12.9: the model has no rule for winning, so it disagrees with a correct update when the snake fills the board.

pub fn matches_model(update: impl Fn(GameState, Action) -> GameState, script: &Script) -> bool {
    fn crawl(m: &mut GameState) {
        let to = neighbour(m.snake[0], m.next_dir);
        let eats = m.apple == Some(to);
        let stays = if eats { m.snake.len() } else { m.snake.len() - 1 };
        if !in_bounds(to, m.width, m.height) || m.snake[..stays].contains(&to) {
            m.status = Status::GameOver;
            return;
        }
        m.snake.truncate(stays);
        m.snake.insert(0, to);
        m.dir = m.next_dir;
        if eats {
            m.score += 1;
        }
        if let Some(dir) = m.queued.take() {
            m.next_dir = dir;
        }
    }
    let mut real = script.start.clone();
    let mut model = script.start.clone();
    for &action in &script.actions {
        model.apple = real.apple;
        match (action, model.status) {
            (Action::Restart, _) => model = starting_state(0),
            (Action::TogglePause, Status::Playing) => model.status = Status::Paused,
            (Action::TogglePause, Status::Paused) => model.status = Status::Playing,
            (Action::Tick, Status::Playing) => crawl(&mut model),
            (Action::Frame, Status::Playing) => {
                model.frame += 1;
                if model.frame >= moves_every(model.score) {
                    model.frame = 0;
                    crawl(&mut model);
                }
            }
            (Action::Turn { dir }, Status::Playing) => {
                if dir != model.next_dir && dir != opposite(model.next_dir) {
                    if model.next_dir == model.dir {
                        model.next_dir = dir;
                    } else {
                        model.queued = Some(dir);
                    }
                }
            }
            _ => {}
        }
        real = update(real, action);
        if real.snake != model.snake || real.score != model.score || real.status != model.status {
            return false;
        }
    }
    true
}
