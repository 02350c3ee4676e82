//! The laws of E02.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use e02::*;
use m01::{Point, in_bounds};
use m06::{Align, Shape};
use m07::{Op, trace};
use m08::{Button, Event};
use probe::law::{Dice, ensure, on_stack, same};
use probe::laws;
use probe::memory::allocated_by;

use super::picture::*;
use super::screen::{BACKGROUND, CURSOR, last_scene, screen};
use super::{model, scale};

pub const LAWS: &[(&str, fn())] = laws![
    get_finds_every_cell_and_nothing_else,
    a_count_is_of_the_mines_one_step_away,
    every_version_keeps_its_own_values,
    a_shared_grid_copies_one_row,
    an_unshared_grid_copies_nothing,
    a_set_off_the_grid_copies_nothing,
    comparing_versions_skips_shared_rows,
    each_limit_is_exact_and_gives_its_reason,
    every_mine_is_laid_clear_of_the_first_cell,
    the_first_reveal_is_safe,
    a_wide_flood_fits_a_small_stack,
    random_moves_follow_the_rules,
    stacks_that_branch_keep_their_own_items,
    a_long_stack_is_shared_not_copied,
    undo_restores_the_exact_earlier_game,
    history_shares_its_boards,
    the_program_asks_for_a_seed_and_draws_at_once,
    the_program_draws_the_view,
    no_events_lose_the_cursor_or_panic,
];

fn roll(dice: &mut Dice, n: i32) -> i32 {
    dice.below(n as u64) as i32
}

fn inside(dice: &mut Dice, width: i32, height: i32) -> Point {
    point(roll(dice, width), roll(dice, height))
}

/// Mostly a cell of the board. Now and then it is just off it, or as far off as can be.
fn anywhere(dice: &mut Dice, width: i32, height: i32) -> Point {
    let mut coordinate = |side| match dice.below(10) {
        0 => dice.pick(&[-1, side, i32::MIN, i32::MAX]),
        _ => roll(dice, side),
    };
    point(coordinate(width), coordinate(height))
}

/// Up to 6 × 5, with mines in at most one cell of every `sparseness`.
fn small_config(dice: &mut Dice, sparseness: i32) -> Config {
    let (width, height) = (1 + roll(dice, 6), 1 + roll(dice, 5));
    let mines = roll(dice, (width * height - 1) / sparseness + 1);
    config(width, height, mines as u32)
}

fn any_move(dice: &mut Dice, config: Config) -> Move {
    let at = anywhere(dice, config.width(), config.height());
    dice.pick(&[Move::Reveal { at }, Move::Flag { at }, Move::Chord { at }])
}

fn show(at: Point) -> String {
    format!("({}, {})", at.x, at.y)
}

fn show_config(config: Config) -> String {
    let (width, height) = (config.width(), config.height());
    format!("{width} × {height} with {} mines", config.mines())
}

fn show_move(action: Move) -> String {
    match action {
        Move::Reveal { at } => format!("Reveal {}", show(at)),
        Move::Flag { at } => format!("Flag {}", show(at)),
        Move::Chord { at } => format!("Chord {}", show(at)),
    }
}

fn get_finds_every_cell_and_nothing_else() {
    let grid = Grid::from_fn(4, 3, |at| at);
    let coordinates = [0, 1, 2, 3, 4, -1, i32::MAX, i32::MIN];
    for at in coordinates
        .iter()
        .flat_map(|&y| coordinates.map(|x| point(x, y)))
    {
        let context = format!("On 4 × 3 cells that hold their own points, {}", show(at));
        same(&context, grid.get(at), in_bounds(at, 4, 3).then_some(at));
    }
}

fn a_count_is_of_the_mines_one_step_away() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let mines: Vec<Point> = (0..8).map(|_| inside(&mut dice, 4, 3)).collect();
        let field = Grid::from_fn(4, 3, |at| mines.contains(&at));
        let at = anywhere(&mut dice, 4, 3);
        let near = |&other: &Point| mines.contains(&other) && touch(at, other);
        let rows = draw_grid(&field, |&mine| if mine { '*' } else { '#' });
        let context = format!("The count at {} of {rows:?}", show(at));
        same(
            &context,
            count_at(&field, at),
            field.points().filter(near).count(),
        );
    }
}

fn every_version_keeps_its_own_values() {
    let mut dice = Dice::new(2);
    let mut versions = vec![(Grid::from_fn(4, 3, |_| '#'), draw(4, 3, |_| '#'))];
    for _ in 0..60 {
        let (grid, rows) = dice.pick(&versions);
        let (at, mark) = (anywhere(&mut dice, 4, 3), digit(dice.below(9) as usize));
        let old = |cell: Point| char::from(rows[cell.y as usize].as_bytes()[cell.x as usize]);
        let rows = draw(4, 3, |cell| if cell == at { mark } else { old(cell) });
        let grid = grid.set(at, mark);
        let context = format!("Setting {} to {mark}", show(at));
        same(&context, draw_grid(&grid, |&c| c), &rows);
        versions.push((grid, rows));
    }
    for (grid, rows) in versions {
        same("A version that was kept", draw_grid(&grid, |&c| c), rows);
    }
}

/// The smaller of two measurements, since the probe's other threads may add to one.
fn steady(measure: impl Fn() -> usize) -> usize {
    measure().min(measure())
}

/// The bytes allocated by one set, which must have worked.
fn cost_of_set(make: impl Fn() -> Grid<u8>, at: Point) -> usize {
    steady(|| {
        let (grid, mut changed) = (make(), None);
        let expected = grid.get(at).map(|_| 7);
        let bytes = allocated_by(|| changed = Some(grid.set(at, 7)));
        let got = changed.as_ref().and_then(|grid| grid.get(at));
        same(&format!("After a set, {}", show(at)), got, expected);
        bytes
    })
}

fn a_shared_grid_copies_one_row() {
    let kept = Grid::from_fn(200, 200, |_| 0);
    let bytes = cost_of_set(|| kept.clone(), point(5, 9));
    let complaint = format!(
        "One set on a shared grid of 200 × 200 bytes allocated {bytes} bytes. The list of rows and one row are under 4000."
    );
    ensure(bytes < 4000, &complaint);
    same("The grid that was kept", kept.get(point(5, 9)), 0);
}

fn an_unshared_grid_copies_nothing() {
    let bytes = cost_of_set(|| Grid::from_fn(20, 20, |_| 0), point(5, 9));
    same("The bytes allocated by a set on a new grid", bytes, 0);
}

fn a_set_off_the_grid_copies_nothing() {
    let kept = Grid::from_fn(20, 20, |_| 0);
    for at in [point(20, 0), point(0, 20), point(-1, 0)] {
        let context = format!("The bytes allocated by a set at {} of 20 × 20", show(at));
        same(&context, cost_of_set(|| kept.clone(), at), 0);
    }
    same("The grid that was kept", kept.get(point(19, 0)), 0);
}

fn comparing_versions_skips_shared_rows() {
    static COMPARED: AtomicUsize = AtomicUsize::new(0);
    #[derive(Clone)]
    struct Watched(u8);
    impl Eq for Watched {}
    impl PartialEq for Watched {
        fn eq(&self, other: &Self) -> bool {
            COMPARED.fetch_add(1, Relaxed);
            self.0 == other.0
        }
    }
    let old = Grid::from_fn(50, 50, |_| Watched(0));
    let new = old.clone().set(point(49, 49), Watched(1));
    let before = COMPARED.load(Relaxed);
    ensure(old != new, "A set of the last cell changed nothing.");
    let context = "The cells read to compare two versions of 50 × 50 that differ in the last";
    same(context, COMPARED.load(Relaxed) - before, 50);
}

fn each_limit_is_exact_and_gives_its_reason() {
    let no_cells = Some("the width and the height must be at least 1");
    let too_large = Some("a board has at most 16000000 cells");
    let too_many = Some("there must be fewer mines than cells");
    for (width, height, mines, reason) in [
        (1, 1, 0, None),
        (0, 1, 0, no_cells),
        (1, 0, 0, no_cells),
        (-2, -3, 1, no_cells),
        (i32::MIN, i32::MIN, 0, no_cells),
        (3, 2, 5, None),
        (3, 2, 6, too_many),
        (3, 2, u32::MAX, too_many),
        (4000, 4000, 0, None),
        (16_000_001, 1, 0, too_large),
        (65_536, 65_536, 0, too_large),
        (i32::MAX, i32::MAX, u32::MAX, too_large),
    ] {
        let got = Config::new(width, height, mines)
            .map(|config| (config.width(), config.height(), config.mines()))
            .map_err(|error| error.to_string());
        let expected = reason.map_or(Ok((width, height, mines)), Err);
        same(
            &format!("Config::new({width}, {height}, {mines})"),
            got,
            expected,
        );
    }
    let (a, off) = (point(1, 1), point(3, 0));
    for (mines, reason) in [
        ([a, off, a], "a mine is off the board"),
        ([a, a, off], "a mine is given twice"),
    ] {
        let got = with_mines(3, 2, &mines)
            .err()
            .map(|error| error.to_string());
        let context = format!("Refusing {} on 3 × 2", mines.map(show).join(", "));
        same(&context, got, reason);
    }
}

fn every_mine_is_laid_clear_of_the_first_cell() {
    let mut dice = Dice::new(3);
    for seed in 0..200 {
        let config = small_config(&mut dice, 1);
        let first = inside(&mut dice, config.width(), config.height());
        let laid = lay_mines(config, first, seed);
        let rows = draw_grid(&laid.value, |&mine| if mine { '*' } else { '#' });
        let mines = marked(&rows, "*");
        let (board, cell) = (show_config(config), show(first));
        let context = |what| format!("On {board}, from {cell} and seed {seed}, {what} in {rows:?}");
        let size = (laid.value.width(), laid.value.height());
        same(
            &context("the size"),
            size,
            (config.width(), config.height()),
        );
        same(&context("the mines"), mines.len(), config.mines());
        let is_close = |at: &Point| *at == first || touch(first, *at);
        let room = laid.value.points().filter(|at| !is_close(at)).count() >= mines.len();
        let spared = |at: &&Point| **at == first || room && is_close(at);
        let wrong = mines.iter().find(spared);
        same(&context("a mine too close"), wrong, None::<Point>);
        let next = (0..config.mines()).fold(seed, |seed, _| m04::next_random(seed).seed);
        same(&context("the seed after the draws"), laid.seed, next);
    }
}

fn the_first_reveal_is_safe() {
    let mut dice = Dice::new(4);
    for seed in 0..100 {
        let config = small_config(&mut dice, 1);
        let at = inside(&mut dice, config.width(), config.height());
        let laid = lay_mines(config, at, seed);
        let ready = Pictured::of(&Game {
            field: Some(laid.value),
            seed: laid.seed,
            ..new_game(config, seed)
        });
        let got = Pictured::of(&reveal(new_game(config, seed), at));
        let context = format!(
            "Revealing {} on {}, seed {seed}",
            show(at),
            show_config(config)
        );
        ensure(got.status != "Lost", &format!("{context}, lost the game."));
        same(&context, got, model::after(&ready, Move::Reveal { at }));
    }
}

fn a_wide_flood_fits_a_small_stack() {
    let won = scale::one_reveal_wins(200) == Ok(true);
    ensure(won, "One reveal on 200 × 200 with no mines did not win.");
}

fn random_moves_follow_the_rules() {
    let mut dice = Dice::new(5);
    for _ in 0..60 {
        let config = small_config(&mut dice, 4);
        let spared = inside(&mut dice, config.width(), config.height());
        let mut game = Game {
            field: Some(lay_mines(config, spared, roll(&mut dice, 1000) as u32).value),
            ..new_game(config, 7)
        };
        let mut before = Pictured::of(&game);
        for _ in 0..25 {
            let action = any_move(&mut dice, config);
            let next = update(game.clone(), action);
            let got = Pictured::of(&next);
            let context = format!("{} on {:?}", show_move(action), before.rows);
            same(&context, &got, model::after(&before, action));
            // Most endings are passed over, so that the play gets far enough for chords.
            if next.status == Status::Playing || dice.below(8) == 0 {
                (game, before) = (next, got);
            }
        }
    }
}

/// The items of a stack from the top, up to a limit.
pub fn items<T: Clone>(stack: &Stack<T>, limit: usize) -> Vec<T> {
    let popped = std::iter::successors(stack.pop(), |(_, below)| below.pop());
    popped.map(|(item, _)| item).take(limit).collect()
}

fn stacks_that_branch_keep_their_own_items() {
    let trunk = Stack::default().push(1).push(2);
    let (left, right) = (trunk.clone().push(3), trunk.clone().push(4).push(5));
    same("1, 2, then 3, from the top", items(&left, 9), [3, 2, 1]);
    drop(left);
    same("The 1, 2 that it was built on", items(&trunk, 9), [2, 1]);
    drop(trunk);
    same("4, 5 on the same 1, 2", items(&right, 9), [5, 4, 2, 1]);
}

fn a_long_stack_is_shared_not_copied() {
    on_stack(128, || {
        let mut stack = Stack::default();
        for item in 0..20_000 {
            if item % 1000 == 99 {
                let bytes = steady(|| allocated_by(|| drop(stack.clone().push(item).pop())));
                let complaint = format!("A push and a pop on {item} items took {bytes} bytes.");
                ensure(bytes <= 200, &complaint);
            }
            stack = stack.push(item);
        }
        same("The top three", items(&stack, 3), [19_999, 19_998, 19_997]);
    });
}

fn undo_restores_the_exact_earlier_game() {
    let mut dice = Dice::new(6);
    for seed in 0..40 {
        let config = small_config(&mut dice, 3);
        let mut timeline = Timeline::new(new_game(config, seed));
        let mut games = vec![timeline.present.clone()];
        let mut story = format!("On {}, seed {seed}", show_config(config));
        // The last fifteen are all undos, which is enough to pass the start.
        for turn in 0..30 {
            if turn >= 15 || dice.below(4) == 0 {
                story += ", Undo";
                timeline = with_undo(update, timeline, Undoable::Undo);
                games.truncate(games.len().max(2) - 1);
            } else {
                let action = any_move(&mut dice, config);
                story += &format!(", {}", show_move(action));
                games.push(update(timeline.present.clone(), action));
                games.dedup();
                timeline = with_undo(update, timeline, Undoable::Do(action));
            }
            if games.last() != Some(&timeline.present) {
                let expected = games.last().map(Pictured::of);
                same(&story, Pictured::of(&timeline.present), expected);
            }
        }
    }
}

fn history_shares_its_boards() {
    let (changed, bytes) = scale::history_cost(200, 300).unwrap_or_default();
    same("The cells changed by 300 flags and reveals", changed, 300);
    let complaint = format!("300 moves on 200 × 200 keep {bytes} bytes.");
    ensure(bytes < 3_000_000, &complaint);
}

fn down(key: &str) -> Event {
    Event::KeyDown { key: key.into() }
}

fn click(x: i32, y: i32, button: Button) -> Event {
    Event::Click { x, y, button }
}

fn the_program_asks_for_a_seed_and_draws_at_once() {
    let (_, ops) = trace(program(Config::default()), 1);
    same("The operations before the stream", ops, [Op::RandomSeed]);
    let times = [0, 16, 5000].map(|t| Event::Time { t });
    let got = screen(Config::default(), 1, &times);
    same("The drawings after three times", got.drawings, 1);
    same("The first board", got.rows, draw(16, 16, |_| '#'));
    same("The first cursor", got.cursor, point(8, 8));
    same("The first text", got.texts.first(), "Mines: 48");
}

fn the_program_draws_the_view() {
    let rect = |x, y, w, h, color: &str| Shape::Rect {
        x,
        y,
        w,
        h,
        color: color.into(),
    };
    let text = |x, y, text: &str, color: &str| Shape::Text {
        x,
        y,
        text: text.into(),
        color: color.into(),
        size: 15,
        align: Align::Center,
    };
    let (tile, white) = (|x, y, color| rect(x, y, 18, 18, color), "#ffffff");
    // Seed 7 mines (2, 0) and (3, 0). Dig (0, 0), flag (3, 1), then dig (2, 0).
    let events = [
        click(0, 20, Button::Left),
        click(60, 40, Button::Right),
        click(40, 20, Button::Left),
        down("ArrowDown"),
    ];
    let expected = [
        rect(0, 0, 100, 80, BACKGROUND),
        rect(0, 20, 100, 40, "#2a313d"),
        text(50, 15, "Mines: 1", white),
        text(50, 75, "Boom! U: undo   R: new game", white),
        tile(1, 21, BACKGROUND),
        tile(21, 21, BACKGROUND),
        text(30, 35, "1", "#6cb6ff"),
        tile(41, 21, "#ef2d2d"),
        text(50, 35, "X", white),
        tile(61, 21, "#7f1d1d"),
        text(70, 35, "*", white),
        tile(81, 21, "#7d8ba1"),
        tile(1, 41, BACKGROUND),
        tile(21, 41, BACKGROUND),
        text(30, 55, "1", "#6cb6ff"),
        rect(40, 40, 20, 20, CURSOR),
        rect(42, 42, 16, 16, "#66748a"),
        rect(40, 40, 2, 20, CURSOR),
        tile(61, 41, "#b45309"),
        text(70, 55, "F", white),
        tile(81, 41, "#66748a"),
    ];
    let (_, got) = last_scene(config(5, 2, 2), 7, &events);
    same("The scene of a lost game on 5 × 2", got, expected);
}

fn no_events_lose_the_cursor_or_panic() {
    let keys = [
        "ArrowUp",
        "ArrowLeft",
        "s",
        "D",
        " ",
        "Enter",
        "f",
        "u",
        "R",
    ];
    let mut dice = Dice::new(7);
    for seed in 0..20 {
        let config = small_config(&mut dice, 3);
        let (width, height) = (config.width(), config.height());
        let (mut events, mut commands) = (Vec::new(), 0);
        for _ in 0..25 {
            let Point { x, y } = anywhere(&mut dice, width * 20, height * 20 + 40);
            let (key, button) = (dice.pick(&keys), dice.pick(&[Button::Left, Button::Right]));
            let (event, drawn) = match dice.below(8) {
                0 => (
                    Event::Time {
                        t: dice.pick(&[0, 40, u64::MAX]),
                    },
                    0,
                ),
                1 => (dice.pick(&[Event::KeyUp { key: key.into() }, down("é")]), 0),
                2..5 => (click(x, y, button), 1),
                _ => (down(key), 1),
            };
            events.push(event);
            commands += drawn;
        }
        let got = screen(config, seed, &events);
        let context = format!("After {commands} commands on {}", show_config(config));
        same(
            &format!("{context}, the drawings"),
            got.drawings,
            commands + 1,
        );
        ensure(
            got.cursor.is_some(),
            &format!("{context}, the cursor is off the board."),
        );
    }
}
