//! Exercise 13.6: launching a glider from a corner that is out of bounds. `stamp`
//! accepts any corner, so a click on the top bar then brings cells to life.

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
        LifeAction::Launch { at } => Life {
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
        LifeAction::Beat => life,
    }
}
