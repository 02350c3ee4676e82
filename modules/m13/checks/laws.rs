//! The laws of M13.

use m01::Point;
use m13::*;
use probe::law::same;
use probe::laws;

use super::boards::{board, empty};

pub const LAWS: &[(&str, fn())] = laws![
    every_neighbourhood_follows_the_rule,
    the_r_pentomino_has_116_cells_at_generation_1103,
];

/// The rows of a 3 × 3 board.
fn grid(alive: impl Fn(usize, usize) -> bool) -> Vec<String> {
    let mark = |x, y| if alive(x, y) { '#' } else { '.' };
    (0..3)
        .map(|y| (0..3).map(|x| mark(x, y)).collect())
        .collect()
}

fn every_neighbourhood_follows_the_rule() {
    let near = |at: usize| (0..3).filter(move |to| at.abs_diff(*to) <= 1);
    for bits in 0..512 {
        let alive = |x: usize, y: usize| (bits >> (y * 3 + x)) & 1 == 1;
        let next = grid(|x, y| {
            let block = near(y).flat_map(|y| near(x).map(move |x| (x, y)));
            let count = block.filter(|&(x, y)| alive(x, y)).count();
            count == 3 || (count == 4 && alive(x, y))
        });
        let rows = grid(alive);
        let context = format!("One step of the bounded board {}", rows.join(" / "));
        same(&context, step(&board(&rows, false)).rows(), next);
    }
}

fn the_r_pentomino_has_116_cells_at_generation_1103() {
    let cells = marked_cells(Pattern::RPentomino.rows()).into_iter();
    let centred = cells.map(|cell| Point::from((cell.x + 318, cell.y + 318)));
    let settled = fast_forward(empty(640, 640, false).with_live(centred), 1103);
    let live = settled.live();
    same("The population at generation 1103", live.len(), 116);
    let sums = live
        .iter()
        .fold((0, 0), |(x, y), cell| (x + cell.x, y + cell.y));
    same(
        "The sums of the live cells' x and of their y",
        sums,
        (41_540, 38_358),
    );
}
