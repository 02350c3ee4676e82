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
    let size = board_size(state);
    return Shape::Rect {
        x: 0,
        y: 0,
        w: size.0,
        h: size.1,
        color: String::from(BACKGROUND_COLOR),
    };
}

/// Exercise 6.3: the apple, if there is one.
///
/// It is a `Circle` at the centre of its cell, of radius 8, in `APPLE_COLOR`.
pub fn apple_shape(state: &GameState) -> Option<Shape> {
    if state.apple == None {
        return None;
    }
    let centre = cell_centre(state.apple.unwrap());
    let circle = Shape::Circle {
        x: centre.0,
        y: centre.1,
        r: 8,
        color: String::from(APPLE_COLOR),
    };
    return Some(circle);
}

/// Exercise 6.4: one `Rect` for each segment of the snake, head first.
///
/// Each is 18 × 18 and starts one pixel right of and below its cell's corner,
/// so cell (2, 1) is drawn at 41, 21. The head is in `HEAD_COLOR` and the rest
/// in `BODY_COLOR`.
pub fn snake_shapes(state: &GameState) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = Vec::new();
    for i in 0..state.snake.len() {
        let corner = cell_corner(state.snake[i]);
        let mut color = BODY_COLOR;
        if i == 0 {
            color = HEAD_COLOR;
        }
        shapes.push(Shape::Rect {
            x: corner.0 + 1,
            y: corner.1 + 1,
            w: 18,
            h: 18,
            color: color.to_string(),
        });
    }
    return shapes;
}

/// Exercise 6.5: the score, as a `Text` such as `Score: 3`.
///
/// It is at 6, 18, in `TEXT_COLOR`, of size 16, aligned left.
pub fn score_text(state: &GameState) -> Shape {
    let mut text = String::from("Score: ");
    text.push_str(&state.score.to_string());
    return Shape::Text {
        x: 6,
        y: 18,
        text: text,
        color: TEXT_COLOR.to_string(),
        size: 16,
        align: Align::Left,
    };
}

/// Exercise 6.6: the `Text` that says why the game has stopped, if it has.
///
/// There is none while `Playing`. Otherwise it is the status's `…_MESSAGE`, at
/// half the board's width and half its height in pixels, in `TEXT_COLOR`, of
/// size 20, centred.
pub fn banner(state: &GameState) -> Option<Shape> {
    let message: &str;
    if state.status == Status::Paused {
        message = PAUSED_MESSAGE;
    } else if state.status == Status::GameOver {
        message = GAME_OVER_MESSAGE;
    } else if state.status == Status::Won {
        message = WON_MESSAGE;
    } else {
        return None;
    }
    return Some(Shape::Text {
        x: board_size(state).0 / 2,
        y: board_size(state).1 / 2,
        text: message.to_string(),
        color: TEXT_COLOR.to_string(),
        size: 20,
        align: Align::Center,
    });
}

/// Exercise 6.7: the whole picture of a game.
///
/// In order: the background, the apple if any, the snake, the score, and the
/// banner if any. It helps that an `Option` iterates over no item or one.
pub fn view(state: &GameState) -> Scene {
    let mut scene: Vec<Shape> = Vec::new();
    scene.push(background(state));
    if apple_shape(state).is_some() == true {
        scene.push(apple_shape(state).unwrap());
    }
    let snake = snake_shapes(state);
    for i in 0..snake.len() {
        scene.push(snake[i].clone());
    }
    scene.push(score_text(state));
    if banner(state).is_some() == true {
        scene.push(banner(state).unwrap());
    }
    return scene;
}
