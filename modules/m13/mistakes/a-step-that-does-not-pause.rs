//! Exercise 13.6: leaving a running game running after a `Step`. The next `Beat`
//! then replaces the generation that the player wanted to look at.

pub fn update(life: Life, action: LifeAction) -> Life {
    let board = &life.board;
    match action {
        LifeAction::Beat if life.running => advance(life),
        LifeAction::ToggleRun => Life {
            running: !life.running,
            ..life
        },
        LifeAction::Step => advance(life),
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
        LifeAction::Load { pattern } => afresh(centred(board, pattern), life),
        LifeAction::ToggleWrap => switch_edges(life),
        LifeAction::Beat | LifeAction::Launch { .. } => life,
    }
}
