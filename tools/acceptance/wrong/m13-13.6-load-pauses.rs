//! Exercise 13.6: Load empties the board by way of Clear, so it also pauses a running game.

pub fn update(life: Life, action: LifeAction) -> Life {
    let mut life = life;
    match action {
        LifeAction::Beat => {
            if life.running {
                life.board = step(&life.board);
                life.generation = life.generation.saturating_add(1);
            }
        }
        LifeAction::ToggleRun => life.running = !life.running,
        LifeAction::Step => {
            life.board = step(&life.board);
            life.generation = life.generation.saturating_add(1);
            life.running = false;
        }
        LifeAction::Toggle { at } => life.board = toggle(&life.board, at),
        LifeAction::Launch { at } => {
            if life.board.holds(at) {
                life.board = stamp(&life.board, Pattern::Glider.rows(), at);
            }
        }
        LifeAction::Clear => {
            life.board = life.board.with_live(std::iter::empty::<Point>());
            life.generation = 0;
            life.running = false;
        }
        LifeAction::Randomise => {
            let filled = random_fill(&life.board, life.seed);
            life.board = filled.value;
            life.seed = filled.seed;
            life.generation = 0;
        }
        LifeAction::Load { pattern } => {
            life = update(life, LifeAction::Clear);
            let (w, h) = pattern.size();
            let x = (life.board.width() - w) / 2;
            let y = (life.board.height() - h) / 2;
            life.board = stamp(&life.board, pattern.rows(), Point { x, y });
        }
        LifeAction::ToggleWrap => {
            let made = Board::new(life.board.width(), life.board.height(), !life.board.wraps());
            if let Ok(other) = made {
                life.board = other.with_live(life.board.live().clone());
            }
        }
    }
    life
}
