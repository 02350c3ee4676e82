//! Values as pictures, side by side.

mod read;

use std::collections::BTreeMap;

use course::pictures::Window;

pub use read::Painter;

/// The most columns and rows that are drawn, unless a manifest says otherwise.
const WINDOW: Cell = (12, 10);
/// Three pictures of this many characters fit a report.
const COLUMN: usize = 24;

type Cell = (i64, i64);

/// Marks on a grid, or a table, with a few lines under it.
#[derive(PartialEq)]
pub struct Picture {
    size: Cell,
    window: Cell,
    marks: BTreeMap<Cell, char>,
    /// Where the action is, if only part can be drawn.
    focus: Option<Cell>,
    table: Vec<String>,
    pub captions: Vec<String>,
    /// The fields of the value that the grid shows.
    pub drawn: Vec<String>,
}

impl Picture {
    fn blank(size: Cell, window: Option<Window>) -> Picture {
        Picture {
            size,
            window: window.map_or(WINDOW, |(across, down)| {
                (across.get().into(), down.get().into())
            }),
            marks: BTreeMap::new(),
            focus: None,
            table: Vec::new(),
            captions: Vec::new(),
            drawn: Vec::new(),
        }
    }

    fn holds(&self, (x, y): Cell) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    /// Whether only a part of it will be drawn.
    pub fn is_cropped(&self) -> bool {
        self.size.0 > self.window.0 || self.size.1 > self.window.1
    }

    fn lines(&self, (left, top): Cell) -> Vec<String> {
        let gap = if self.size.0.min(self.window.0) > WINDOW.0 {
            ""
        } else {
            " "
        };
        let mark = |x, y| self.marks.get(&(x, y)).copied().unwrap_or('.').to_string();
        let row = |y| {
            let columns = left..self.size.0.min(left + self.window.0);
            columns.map(|x| mark(x, y)).collect::<Vec<_>>().join(gap)
        };
        let captions = self
            .captions
            .iter()
            .map(|caption| caption.chars().take(COLUMN - 1).collect());
        (top..self.size.1.min(top + self.window.1))
            .map(row)
            .chain(self.table.iter().cloned())
            .chain(captions)
            .collect()
    }
}

/// Pictures side by side under their headings. A board that is too wide, or has more than these rows, is cropped to where the last two differ.
pub fn side_by_side(mut pictures: Vec<(&str, Picture)>, rows: i64) -> String {
    let room = (crate::width() as i64 + 1) / (pictures.len() as i64).clamp(1, 3) - 3;
    for (_, picture) in &mut pictures {
        picture.window.1 = picture.window.1.min(rows);
        if room < COLUMN as i64 {
            picture.window.0 = picture.window.0.min((room + 1) / 2).max(1);
        }
    }
    let pictures = &pictures[..];
    let Some((_, first)) = pictures.first() else {
        return String::new();
    };
    let differing = match pictures {
        [.., (_, a), (_, b)] => a
            .focus
            .iter()
            .chain(a.marks.keys())
            .chain(b.marks.keys())
            .find(|at| a.marks.get(at) != b.marks.get(at))
            .copied(),
        _ => None,
    };
    let (x, y) = differing.or(first.focus).unwrap_or_default();
    let corner = |at: i64, window: i64, size: i64| (at - window / 2).min(size - window).max(0);
    let (left, top) = (
        corner(x, first.window.0, first.size.0),
        corner(y, first.window.1, first.size.1),
    );
    let columns: Vec<Vec<String>> = pictures
        .iter()
        .map(|(heading, picture)| [vec![heading.to_string()], picture.lines((left, top))].concat())
        .collect();
    let width = columns
        .iter()
        .flatten()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0);
    // Where they do not all fit, the first goes above the others.
    let abreast = ((crate::width() + 1) / (width + 3)).max(1);
    let bands = columns.rchunks(abreast).rev();
    let mut text = bands
        .map(|band| in_columns(band, width))
        .collect::<Vec<_>>()
        .join("\n");
    if first.is_cropped() {
        let (across, down) = first.size;
        text += &crate::wrap(
            &format!("(part of the {across} × {down} board, from column {left} and row {top})"),
            "  ",
        );
    }
    text
}

fn in_columns(columns: &[Vec<String>], width: usize) -> String {
    let line = |row: usize| {
        let cells: String = columns
            .iter()
            .map(|column| format!("{:width$}   ", column.get(row).map_or("", String::as_str)))
            .collect();
        format!("  {}\n", cells.trim_end())
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0))
        .map(line)
        .collect()
}
