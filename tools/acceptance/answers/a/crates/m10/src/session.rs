//! The best score outlives a restart, so it sits beside the game, not in it.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m02::{Action, GameState};
use m04::new_game;
use m06::{Align, Scene, Shape, TEXT_COLOR, board_size, view};
use m07::{Io, draw_scene, random_seed};
use m08::Stream;
use m09::Program;
use serde::{Deserialize, Serialize};

use crate::{MAX_GAP_MS, clamp_time, load_best, save_best, speed_actions, update};

/// A game, and what is remembered from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    /// The game being played.
    pub game: GameState,
    /// The highest score so far.
    pub best: u32,
    /// Whether the latest action raised `best`.
    pub improved: bool,
}

/// Exercise 10.7: the session after one action.
///
/// The game changes by this module's `update`. `best` becomes the greater of
/// itself and the new score, and `improved` says whether that is strictly
/// higher than it was before this action.
pub fn session_update(session: Session, action: Action) -> Session {
    let game = update(session.game, action);
    Session {
        best: session.best.max(game.score),
        improved: game.score > session.best,
        game,
    }
}

/// Exercise 10.7: `m09::states`, for sessions.
///
/// It starts with a session of `new_game(seed)`, this `best` and `improved`
/// false. Then comes one session for each action.
pub fn sessions(seed: u32, best: u32, actions: Stream<Action>) -> Stream<Session> {
    let start = Session {
        game: new_game(seed),
        best,
        improved: false,
    };
    actions
        .scan(start.clone(), session_update)
        .start_with(start)
}

/// Exercise 10.7: the game's view, then the best score as a `Text` such as `Best: 3`.
///
/// The text is 6 pixels from the board's right edge, at y 18, in `TEXT_COLOR`,
/// of size 16, aligned right.
pub fn session_view(session: &Session) -> Scene {
    let (width, _) = board_size(&session.game);
    let best = Shape::Text {
        x: width - 6,
        y: 18,
        text: format!("Best: {}", session.best),
        color: TEXT_COLOR.into(),
        size: 16,
        align: Align::Right,
    };
    view(&session.game).into_iter().chain([best]).collect()
}

/// Exercise 10.7: a program that draws a session, then saves `best` if it improved.
pub fn render_session(session: &Session) -> Io<()> {
    let drawing = draw_scene(session_view(session));
    if session.improved {
        drawing.then(save_best(session.best))
    } else {
        drawing
    }
}

/// Exercise 10.7: the finished game.
///
/// It asks for a random seed, then loads the best score. It ends with the
/// stream of rendered sessions over `speed_actions`, clamped to `MAX_GAP_MS`.
/// With 5 stored, scoring 8 saves 6, 7 and 8.
pub fn program() -> Program {
    random_seed().and_then(|seed| {
        load_best().map(move |best| {
            let drawings =
                sessions(seed, best, speed_actions()).map(|session| render_session(&session));
            clamp_time(drawings, MAX_GAP_MS)
        })
    })
}
