//! Exercise 13.6: Load halves the board's size and the pattern's separately, so an odd pattern on an even board is one cell out.

pub fn update(life: Life, action: LifeAction) -> Life {
    fn advance(life: Life) -> Life {
        Life { board: step(&life.board), generation: life.generation.saturating_add(1), ..life }
    }
    let empty = life.board.with_live(Vec::<Point>::new());
    match action {
        LifeAction::Beat if life.running => advance(life),
        LifeAction::Beat => life,
        LifeAction::ToggleRun => Life { running: !life.running, ..life },
        LifeAction::Step => Life { running: false, ..advance(life) },
        LifeAction::Toggle { at } => Life { board: toggle(&life.board, at), ..life },
        LifeAction::Launch { at } if life.board.holds(at) => {
            Life { board: stamp(&life.board, Pattern::Glider.rows(), at), ..life }
        }
        LifeAction::Launch { .. } => life,
        LifeAction::Clear => Life { board: empty, generation: 0, running: false, ..life },
        LifeAction::Randomise => {
            let filled = random_fill(&life.board, life.seed);
            Life { board: filled.value, seed: filled.seed, generation: 0, ..life }
        }
        LifeAction::Load { pattern } => {
            let (w, h) = pattern.size();
            let corner = Point { x: empty.width() / 2 - w / 2, y: empty.height() / 2 - h / 2 };
            Life { board: stamp(&empty, pattern.rows(), corner), generation: 0, ..life }
        }
        LifeAction::ToggleWrap => match Board::new(empty.width(), empty.height(), !empty.wraps()) {
            Ok(other) => {
                let board = other.with_live(life.board.live().iter().copied());
                Life { board, ..life }
            }
            Err(_) => life,
        },
    }
}
