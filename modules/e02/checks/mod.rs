//! The fixture functions of E02.

mod laws;
mod model;
mod picture;
mod scale;
mod screen;

use e02::*;
use m01::{Point, in_bounds};
use m08::Event;
use m13::Click;
use picture::*;
use probe::{Input, Suite, refuse};
use serde::{Deserialize, Serialize};

pub fn suite() -> Suite {
    Suite::default()
        .call("e02.get", |input| {
            read(&rows(input), |c| c).get(input.get("at")).copied()
        })
        .call("e02.around", |input| {
            around(input.get("at")).take(20).collect::<Vec<_>>()
        })
        .call("e02.countAt", |input| {
            count_at(&field(input), input.get("at"))
        })
        .call("e02.counts", counts)
        .call("e02.set", set)
        .call("e02.newConfig", checked)
        .call("e02.newGame", |input| {
            let config = Config::new(input.get("width"), input.get("height"), input.get("mines"));
            created(config.map(|config| new_game(config, input.get("seed"))))
        })
        .call("e02.withMines", |input| {
            let mines: Vec<Point> = input.get("mines");
            created(with_mines(input.get("width"), input.get("height"), &mines))
        })
        .call("e02.layMines", laid)
        .call("e02.flood", flooded)
        .call("e02.reveal", |input| {
            Pictured::of(&reveal(game(input), input.get("at")))
        })
        .call("e02.flag", |input| {
            Pictured::of(&flag(game(input), input.get("at")))
        })
        .call("e02.chord", |input| {
            Pictured::of(&chord(game(input), input.get("at")))
        })
        .call("e02.update", |input| {
            Pictured::of(&update(game(input), input.get("move")))
        })
        .call("e02.stack", stacked)
        .call("e02.withUndo", sums)
        .call("e02.run", run)
        .call("e02.keyToCommand", |input| {
            key_to_command(&input.get::<String>("key"))
        })
        .call("e02.clickToCommand", |input| {
            click_to_command(Click {
                x: input.get("x"),
                y: input.get("y"),
                button: input.get("button"),
            })
        })
        .call("e02.sessionUpdate", commanded)
        .call("e02.play", |input| {
            let events: Vec<Event> = input.get("events");
            screen::screen(configured(input), input.get("seed"), &events)
        })
        .laws(laws::LAWS)
}

fn rows(input: &Input) -> Vec<String> {
    input.get("rows")
}

fn game(input: &Input) -> Game {
    input.get::<Pictured>("game").game()
}

fn configured(input: &Input) -> Config {
    config(input.get("width"), input.get("height"), input.get("mines"))
}

fn field(input: &Input) -> Field {
    let rows = rows(input);
    only("* ", &rows);
    read(&rows, |mark| mark == '*')
}

fn counts(input: &Input) -> Vec<String> {
    let field = field(input);
    // An empty field has no cell to ask about, and its cases must still wait for the exercise.
    count_at(&field, point(0, 0));
    draw(field.width(), field.height(), |at| {
        match (field.get(at), count_at(&field, at)) {
            (Some(true), _) => '*',
            (_, 0) => ' ',
            (_, count) => digit(count),
        }
    })
}

fn set(input: &Input) -> Vec<String> {
    let Ok(value) = input.get::<String>("value").parse::<char>() else {
        refuse("input.value must be one character".into());
    };
    let grid = read(&rows(input), |c| c).set(input.get("at"), value);
    draw_grid(&grid, |&c| c)
}

#[derive(Serialize)]
struct Size {
    width: i32,
    height: i32,
    mines: u32,
}

#[derive(Serialize)]
struct Checked {
    config: Option<Size>,
    refused: Option<String>,
}

fn checked(input: &Input) -> Checked {
    let result = Config::new(input.get("width"), input.get("height"), input.get("mines"));
    Checked {
        config: result.ok().map(|config| Size {
            width: config.width(),
            height: config.height(),
            mines: config.mines(),
        }),
        refused: result.err().map(|error| format!("{error:?}")),
    }
}

#[derive(Serialize)]
struct Created {
    game: Option<Pictured>,
    refused: Option<String>,
}

fn created(result: Result<Game, ConfigError>) -> Created {
    Created {
        game: result.as_ref().ok().map(Pictured::of),
        refused: result.err().map(|error| format!("{error:?}")),
    }
}

#[derive(Serialize)]
struct Laid {
    rows: Vec<String>,
    seed: u32,
}

fn laid(input: &Input) -> Laid {
    let (config, first) = (configured(input), input.get("first"));
    if !in_bounds(first, config.width(), config.height()) {
        refuse("input.first is off the board".into());
    }
    let laid = lay_mines(config, first, input.get("seed"));
    Laid {
        rows: draw_grid(&laid.value, |&mine| if mine { '*' } else { '#' }),
        seed: laid.seed,
    }
}

#[derive(Serialize)]
struct Flooded {
    rows: Vec<String>,
    opened: u32,
}

fn flooded(input: &Input) -> Flooded {
    let (rows, from) = (rows(input), input.get("from"));
    only("#*fF012345678", &rows);
    if marked(&rows, "*F").contains(&from) {
        refuse("input.from holds a mine".into());
    }
    let (cells, field) = read_board(&rows);
    let (cells, opened) = flood(cells, &field, from);
    Flooded {
        rows: draw_board(&cells, Some(&field), None),
        opened,
    }
}

#[derive(Serialize)]
struct Stacked {
    popped: Vec<Option<i32>>,
    left: Vec<i32>,
}

fn stacked(input: &Input) -> Stacked {
    let steps: Vec<Option<i32>> = input.get("steps");
    let (mut stack, mut popped) = (Stack::default(), Vec::new());
    for &step in &steps {
        match step {
            Some(item) => stack = stack.push(item),
            None => {
                let (item, below) = stack.pop().unzip();
                popped.push(item);
                stack = below.unwrap_or(stack);
            }
        }
    }
    let left = laws::items(&stack, steps.len() + 1);
    Stacked { popped, left }
}

/// The present after each step, where a number is added and null undoes.
fn sums(input: &Input) -> Vec<i32> {
    let steps: Vec<Option<i32>> = input.get("steps");
    let mut timeline = untouched(input.get("start"));
    let mut presents = Vec::new();
    for step in steps {
        let action = step.map_or(Undoable::Undo, Undoable::Do);
        timeline = with_undo(i32::wrapping_add, timeline, action);
        presents.push(timeline.present);
    }
    presents
}

/// A new timeline. The idle action makes a case with no steps wait for the exercise too.
fn untouched<S: Clone + PartialEq>(start: S) -> Timeline<S> {
    with_undo(|n, ()| n, Timeline::new(0), Undoable::Do(()));
    Timeline::new(start)
}

#[derive(Deserialize)]
#[serde(tag = "tag")]
enum Action {
    Undo,
    #[serde(untagged)]
    Move(Move),
}

#[derive(Serialize)]
struct Ended {
    rows: Vec<String>,
    status: &'static str,
}

fn run(input: &Input) -> Ended {
    let start = untouched(new_game(configured(input), input.get("seed")));
    let moves: Vec<Action> = input.get("moves");
    let actions = moves.into_iter().map(|action| match action {
        Action::Undo => Undoable::Undo,
        Action::Move(action) => Undoable::Do(action),
    });
    let end = actions.fold(start, |timeline, action| {
        with_undo(update, timeline, action)
    });
    Ended {
        rows: faces(&end.present),
        status: status_name(end.present.status),
    }
}

#[derive(Serialize)]
struct Commanded {
    game: Pictured,
    cursor: Point,
    undoable: usize,
}

fn commanded(input: &Input) -> Commanded {
    let (game, cursor) = (game(input), input.get("cursor"));
    if !in_bounds(cursor, game.cells.width(), game.cells.height()) {
        refuse("input.cursor is off the board".into());
    }
    let timeline = Timeline::new(game);
    let actions: Vec<Command> = input.get("actions");
    let most = actions.len() + 1;
    let end = actions
        .into_iter()
        .fold(Session { timeline, cursor }, session_update);
    Commanded {
        game: Pictured::of(&end.timeline.present),
        cursor: end.cursor,
        undoable: laws::items(&end.timeline.past, most).len(),
    }
}
