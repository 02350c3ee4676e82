//! Tables as spreadsheets and learning systems save them, and as they can safely open them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use course::files;
use ui::inert;
use unicode_normalization::UnicodeNormalization;

const MOST_BYTES: u64 = 16 << 20;
/// How far down the header may be.
const MOST_TITLE_ROWS: usize = 30;

#[derive(Clone)]
pub struct Sheet {
    pub header: Vec<String>,
    /// The header's cells, squashed.
    pub columns: Vec<String>,
    /// Each has as many cells as the header. Rows with no letter or digit, and repeats of the header, are left out.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

/// Letters and digits alone, in lower case and without accents.
pub fn squash(text: &str) -> String {
    text.nfkd()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn read_text(path: &Path) -> Result<String> {
    ensure!(
        path.metadata()?.len() <= MOST_BYTES,
        "it may be {} MiB at most",
        MOST_BYTES >> 20
    );
    let text = String::from_utf8(std::fs::read(path)?)
        .ok()
        .filter(|text| !text.contains('\0'));
    Ok(files::clean(text.context(
        "it is not UTF-8 text. Save it as \"CSV UTF-8\"",
    )?))
}

impl Sheet {
    /// Its header is the row with the most of the `known` columns. `advice` says what one should have.
    pub fn parse(text: &str, known: &[&str], advice: &str) -> Result<Sheet> {
        let mut best: Option<(usize, Vec<Row>)> = None;
        for delimiter in *b",;\t" {
            let rows = rows(text, delimiter)?;
            for (at, row) in rows.iter().enumerate().take(MOST_TITLE_ROWS) {
                let score = row
                    .cells
                    .iter()
                    .filter(|cell| known.contains(&&*squash(cell)))
                    .count();
                if score > best.as_ref().map_or(0, |(score, _)| *score) {
                    best = Some((score, rows[at..].to_vec()));
                }
            }
        }
        let Some([header, rows @ ..]) = best.as_ref().map(|(_, rows)| rows.as_slice()) else {
            bail!(
                "no row near its top is a header. {advice}, with commas, semicolons or tabs between the columns"
            );
        };
        let squashed = |row: &Row| Vec::from_iter(row.cells.iter().map(|cell| squash(cell)));
        let mut sheet = Sheet {
            header: header.cells.clone(),
            columns: squashed(header),
            rows: Vec::new(),
        };
        for row in rows.iter().filter(|row| {
            squashed(row) != sheet.columns && squashed(row).iter().any(|cell| !cell.is_empty())
        }) {
            let mut row = row.clone();
            ensure!(
                row.cells
                    .iter()
                    .skip(sheet.header.len())
                    .all(String::is_empty),
                "line {}: it has more cells than the header. Put quotes round a cell that has a comma in it",
                row.line
            );
            row.cells.resize(sheet.header.len(), String::new());
            sheet.rows.push(row);
        }
        Ok(sheet)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column == name)
    }

    /// The first of a row's cells that is under one of these names, and is not empty.
    pub fn cell<'r>(&self, row: &'r Row, names: &[&str]) -> Option<&'r str> {
        let cells = || {
            self.columns
                .iter()
                .zip(&row.cells)
                .filter(|(_, cell)| !cell.is_empty())
        };
        let found = names
            .iter()
            .find_map(|name| cells().find(|(column, _)| column == name));
        found.map(|(_, cell)| cell.as_str())
    }
}

fn rows(text: &str, delimiter: u8) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().map(str::to_owned).collect(),
    };
    Ok(reader
        .records()
        .map(|record| record.map(row))
        .collect::<Result<_, _>>()?)
}

/// A number with a point or a comma before its decimals.
pub fn number(cell: &str) -> Result<f64> {
    let text = cell
        .trim()
        .trim_start_matches('\'')
        .replace('\u{2212}', "-");
    let is_ambiguous = text
        .split_once(',')
        .is_some_and(|(_, after)| after.len() == 3);
    ensure!(
        !is_ambiguous,
        "{cell:?} could be read in two ways. Write it with a point, or with no comma"
    );
    let is_plain = |c: char| c.is_ascii_digit() || "+-.,eE".contains(c);
    let number = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && text.chars().all(is_plain));
    number.with_context(|| format!("{cell:?} is not a number"))
}

/// A number from 0 to 100, with or without its sign.
pub fn percent(cell: &str) -> Result<f64> {
    let signed = cell.trim().strip_suffix('%');
    let percent = number(signed.unwrap_or(cell))?;
    ensure!(
        (0.0..=100.0).contains(&percent),
        "{cell:?} is not a percentage from 0 to 100"
    );
    let is_a_fraction = signed.is_none() && percent > 0.0 && percent < 1.0;
    ensure!(
        !is_a_fraction,
        "{cell:?} could be a fraction or a percentage. Write it with a % sign"
    );
    Ok(percent)
}

/// A CSV file in which no spreadsheet finds a formula.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// A spreadsheet may split a line at other places than its commas, so each part of a cell is guarded.
fn as_text(cell: &str) -> String {
    let cell = inert(cell).replace(['\n', '\t'], " ");
    if cell == "-" || number(&cell).is_ok() {
        return cell;
    }
    let guarded = |part: &str| {
        let is_a_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_a_formula { "'" } else { "" })
    };
    cell.split_inclusive([';', ',']).map(guarded).collect()
}

#[test]
fn no_part_of_a_cell_is_a_formula() {
    for (cell, safe) in [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("x;=1+1;", "x;'=1+1;"),
        ("x,\"-1+1", "x,'\"-1+1"),
        ("x\t=1", "x =1"),
        ("Jo-Ann", "Jo-Ann"),
        ("-1.5", "-1.5"),
    ] {
        assert_eq!(as_text(cell), safe);
    }
}
