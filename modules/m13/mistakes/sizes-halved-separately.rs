//! Exercise 13.6: loading a pattern one cell away from its place, for some sizes.
//! Dividing whole numbers drops the remainder, so it matters when the halving is
//! done.

pub fn update(life: Life, action: LifeAction) -> Life {
    let board = &life.board;
    match action {
        LifeAction::Beat if life.running => advance(life),
        LifeAction::ToggleRun => Life {
            running: !life.running,
            ..life
        },
        LifeAction::Step => paused(advance(life)),
        LifeAction::Toggle { at } => Life {
            board: toggle(board, at),
            ..life
        },
        LifeAction::Launch { at } if board.holds(at) => Life {
            board: stamp(board, Pattern::Glider.rows(), at),
            ..life
        },
        LifeAction::Clear => paused(afresh(board.with_live([]), life)),
        LifeAction::Randomise => {
            let filled = random_fill(board, life.seed);
            Life {
                seed: filled.seed,
                ..afresh(filled.value, life)
            }
        }
        LifeAction::Load { pattern } => {
            let (width, height) = pattern.size();
            let corner = Point {
                x: board.width() / 2 - width / 2,
                y: board.height() / 2 - height / 2,
            };
            afresh(stamp(&board.with_live([]), pattern.rows(), corner), life)
        }
        LifeAction::ToggleWrap => switch_edges(life),
        LifeAction::Beat | LifeAction::Launch { .. } => life,
    }
}
