//! The picture of a game, one layer at a time.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use m02::{GameState, Status};

use crate::{Align, CELL, Scene, Shape, board_size, cell_centre, cell_corner};

/// The colour of the empty board.
pub const BACKGROUND_COLOR: &str = "#111111";
/// The colour of the apple.
pub const APPLE_COLOR: &str = "#e74c3c";
/// The colour of the snake's head.
pub const HEAD_COLOR: &str = "#b8f5cf";
/// The colour of the rest of the snake.
pub const BODY_COLOR: &str = "#2ecc71";
/// The colour of the score and the banner.
pub const TEXT_COLOR: &str = "#ffffff";

/// The banner of a paused game.
pub const PAUSED_MESSAGE: &str = "Paused — Press Space to resume";
/// The banner of a lost game.
pub const GAME_OVER_MESSAGE: &str = "Game Over — Press R to restart";
/// The banner of a won game.
pub const WON_MESSAGE: &str = "You Win — Press R to restart";

/// Exercise 6.2: a `Rect` at 0, 0 that covers the board, in `BACKGROUND_COLOR`.
///
/// A shape owns its colour: `BACKGROUND_COLOR.into()` makes the `String`.
pub fn background(state: &GameState) -> Shape {
    let (w, h) = board_size(state);
    Shape::Rect {
        x: 0,
        y: 0,
        w,
        h,
        color: BACKGROUND_COLOR.into(),
    }
}

/// Exercise 6.3: the apple, if there is one.
///
/// It is a `Circle` at the centre of its cell, of radius 8, in `APPLE_COLOR`.
pub fn apple_shape(state: &GameState) -> Option<Shape> {
    state.apple.map(|apple| {
        let (x, y) = cell_centre(apple);
        Shape::Circle {
            x,
            y,
            r: 8,
            color: APPLE_COLOR.into(),
        }
    })
}

/// Exercise 6.4: one `Rect` for each segment of the snake, head first.
///
/// Each is 18 × 18 and starts one pixel right of and below its cell's corner,
/// so cell (2, 1) is drawn at 41, 21. The head is in `HEAD_COLOR` and the rest
/// in `BODY_COLOR`.
pub fn snake_shapes(state: &GameState) -> Vec<Shape> {
    state
        .snake
        .iter()
        .enumerate()
        .map(|(i, &cell)| {
            let (x, y) = cell_corner(cell);
            let color = if i == 0 { HEAD_COLOR } else { BODY_COLOR };
            Shape::Rect {
                x: x + 1,
                y: y + 1,
                w: CELL - 2,
                h: CELL - 2,
                color: color.into(),
            }
        })
        .collect()
}

/// Exercise 6.5: the score, as a `Text` such as `Score: 3`.
///
/// It is at 6, 18, in `TEXT_COLOR`, of size 16, aligned left.
pub fn score_text(state: &GameState) -> Shape {
    Shape::Text {
        x: 6,
        y: 18,
        text: format!("Score: {}", state.score),
        color: TEXT_COLOR.into(),
        size: 16,
        align: Align::Left,
    }
}

/// Exercise 6.6: the `Text` that says why the game has stopped, if it has.
///
/// There is none while `Playing`. Otherwise it is the status's `…_MESSAGE`, at
/// half the board's width and half its height in pixels, in `TEXT_COLOR`, of
/// size 20, centred.
pub fn banner(state: &GameState) -> Option<Shape> {
    let message = match state.status {
        Status::Playing => return None,
        Status::Paused => PAUSED_MESSAGE,
        Status::GameOver => GAME_OVER_MESSAGE,
        Status::Won => WON_MESSAGE,
    };
    let (width, height) = board_size(state);
    Some(Shape::Text {
        x: width / 2,
        y: height / 2,
        text: message.into(),
        color: TEXT_COLOR.into(),
        size: 20,
        align: Align::Center,
    })
}

/// Exercise 6.7: the whole picture of a game.
///
/// In order: the background, the apple if any, the snake, the score, and the
/// banner if any. It helps that an `Option` iterates over no item or one.
pub fn view(state: &GameState) -> Scene {
    std::iter::once(background(state))
        .chain(apple_shape(state))
        .chain(snake_shapes(state))
        .chain([score_text(state)])
        .chain(banner(state))
        .collect()
}
