//! From a value to its picture, in the ways that the manifests describe.

use course::pictures::{Board, Grid, Layer, Length, Scene, Sheet};
use course::{Course, Module};
use harness::diff::brief;
use serde_json::Value;

use super::{Cell, Picture};

/// No rectangle marks more cells each way than this, whatever a wrong answer says.
const LONGEST_SIDE: i64 = 100;

/// The ways of drawing that one module's values have: its own first, then its prerequisites'.
pub struct Painter<'c>(Vec<&'c Module>);

impl<'c> Painter<'c> {
    pub fn new(course: &'c Course, module: &'c Module) -> Self {
        let mut modules: Vec<_> = course.with_prerequisites(module).collect();
        modules.reverse();
        Painter(modules)
    }

    /// The first part of an object that can be drawn, and its picture.
    pub fn inside<'v>(&self, value: &'v Value) -> Option<(&'v Value, Picture)> {
        let drawn = |part| {
            let whole = self.draw(part).map(|picture| (part, picture));
            whole.or_else(|| self.inside(part))
        };
        value.as_object()?.values().find_map(drawn)
    }

    /// The picture of this very value, if it has one.
    pub fn draw(&self, value: &Value) -> Option<Picture> {
        self.0.iter().find_map(|module| {
            let boards = module.boards.iter().map(|board| of_board(board, value));
            let scenes = module.scenes.iter().map(|scene| of_scene(scene, value));
            let grids = module.grids.iter().map(|grid| of_grid(grid, value));
            let sheets = module.sheets.iter().map(|sheet| of_sheet(sheet, value));
            boards
                .chain(scenes)
                .chain(grids)
                .chain(sheets)
                .flatten()
                .next()
        })
    }
}

fn field<'v>(value: &'v Value, path: &str) -> Option<&'v Value> {
    path.split('.').try_fold(value, |value, key| value.get(key))
}

fn point(value: &Value) -> Option<Cell> {
    Some((value.get(0)?.as_i64()?, value.get(1)?.as_i64()?))
}

/// The cells that a rectangle touches, where a cell's side is `unit`.
fn touched([x, y, w, h]: [i64; 4], unit: i64) -> Vec<Cell> {
    let span = |start: i64, length: i64| {
        let first = start.div_euclid(unit);
        first
            ..=(start + length.max(1) - 1)
                .div_euclid(unit)
                .min(first + LONGEST_SIDE)
    };
    span(y, h)
        .flat_map(|y| span(x, w).map(move |x| (x, y)))
        .collect()
}

fn of_board(board: &Board, value: &Value) -> Option<Picture> {
    let unit = board.cell.map_or(1, |cell| cell.get().into());
    let length = |length: &Length| match length {
        Length::Fixed(number) => Some(*number),
        Length::Field(path) => field(value, path)?.as_i64(),
    };
    let size = (length(&board.width)? / unit, length(&board.height)? / unit);
    let mut picture = Picture::blank(size, board.window);
    for side in [&board.width, &board.height] {
        if let Length::Field(path) = side {
            picture.drawn.push(path.clone());
        }
    }
    for layer in &board.layers {
        match layer {
            Layer::Rect {
                rect: [x, y, w, h],
                mark,
            } => {
                let cells = touched([length(x)?, length(y)?, length(w)?, length(h)?], unit);
                picture
                    .marks
                    .extend(cells.into_iter().map(|cell| (cell, *mark)));
            }
            Layer::Points {
                field: path,
                mark,
                first,
                from,
            } => {
                let points = field(value, path)?;
                let (dx, dy) = match from {
                    Some(from) => point(field(value, from)?)?,
                    None => (0, 0),
                };
                let listed = points.as_array().into_iter().flatten().filter_map(point);
                let cells: Vec<Cell> = point(points)
                    .into_iter()
                    .chain(listed)
                    .map(|(x, y)| ((x + dx).div_euclid(unit), (y + dy).div_euclid(unit)))
                    .collect();
                picture
                    .marks
                    .extend(cells.iter().map(|&cell| (cell, *mark)));
                if let (Some(mark), Some(&first)) = (*first, cells.first()) {
                    picture.marks.insert(first, mark);
                    picture.focus = Some(first);
                }
                if unit == 1 && cells.iter().all(|&cell| picture.holds(cell)) {
                    picture.drawn.push(path.clone());
                }
            }
        }
    }
    Some(picture)
}

/// A list of shapes, or of operations that draw them.
fn of_scene(scene: &Scene, value: &Value) -> Option<Picture> {
    let mut shapes = value
        .as_array()?
        .iter()
        .map(|item| item.get("shape").unwrap_or(item));
    let background = shapes
        .next()
        .filter(|first| first["color"] == scene.background.as_str())?;
    let unit = i64::from(scene.cell.get());
    let size = (
        background["w"].as_i64()? / unit,
        background["h"].as_i64()? / unit,
    );
    let mut picture = Picture::blank(size, scene.window);
    for shape in shapes {
        let mark = shape["color"]
            .as_str()
            .and_then(|color| scene.marks.get(color));
        if let Some(text) = shape["text"].as_str() {
            picture.captions.push(text.to_owned());
        } else if let Some(&mark) = mark {
            let cells = touched(
                ["x", "y", "w", "h"].map(|key| shape[key].as_i64().unwrap_or(0)),
                unit,
            );
            picture.focus = picture
                .focus
                .or(cells.first().copied().filter(|_| shape["tag"] == "Rect"));
            picture
                .marks
                .extend(cells.into_iter().map(|cell| (cell, mark)));
        }
    }
    Some(picture)
}

fn of_grid(grid: &Grid, value: &Value) -> Option<Picture> {
    let rows: Vec<&str> = value
        .as_array()?
        .iter()
        .map(Value::as_str)
        .collect::<Option<_>>()?;
    let width = rows.iter().map(|row| row.chars().count()).max()?;
    let mut picture = Picture::blank((width as i64, rows.len() as i64), grid.window);
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.chars()) {
            grid.marks.contains(mark).then_some(())?;
            if !matches!(mark, ' ' | '.') {
                picture.marks.insert((x, y), mark);
            }
        }
    }
    picture.focus = picture.marks.keys().next().copied();
    Some(picture)
}

fn of_sheet(sheet: &Sheet, value: &Value) -> Option<Picture> {
    let text = |value: &Value| brief(value, 12).trim_matches('"').to_owned();
    let rows: Vec<Vec<String>> = if sheet.columns.is_empty() {
        let row = |(name, number): (&String, &Value)| {
            Some(vec![name.clone(), number.as_i64()?.to_string()])
        };
        value.as_object()?.iter().map(row).collect::<Option<_>>()?
    } else {
        let row = |item| {
            sheet
                .columns
                .iter()
                .map(|path| field(item, path).map(text))
                .collect()
        };
        let items: Vec<_> = value.as_array()?.iter().map(row).collect::<Option<_>>()?;
        items.first()?;
        [vec![sheet.columns.clone()], items].concat()
    };
    let widths: Vec<usize> = (0..rows.first()?.len())
        .map(|at| {
            rows.iter()
                .map(|row| row[at].chars().count())
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(|(at, (cell, &width))| match at {
                0 => format!("{cell:width$}"),
                _ => format!(" {cell:>width$}"),
            });
        cells.collect()
    };
    Some(Picture {
        table: rows.iter().map(line).collect(),
        ..Picture::blank((0, 0), None)
    })
}
