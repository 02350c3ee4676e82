//! The instructor's word: a small table of changes to marks, which every run reads again.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::late::{self, DAY};
use super::sheet::{self, Row, Sheet, squash};

pub const FILE: &str = "adjustments.csv";
pub const TEMPLATE: &str = "student,points,penalty,extension,comment\n";
const WHO: [&str; 6] = ["student", "submission", "username", "id", "email", "name"];
const WHAT: [&str; 4] = ["points", "penalty", "extension", "comment"];

#[derive(Default)]
pub struct Adjustment {
    /// In the assignment's own points.
    pub points: f64,
    /// Per cent of full marks.
    pub penalty: f64,
    /// In seconds.
    pub extension: u64,
    pub comment: Option<String>,
}

/// By the label of each row of the gradebook that has one. `label_of` finds that from what was typed.
pub fn parse(
    text: &str,
    label_of: impl Fn(&str) -> Result<String>,
) -> Result<BTreeMap<String, Adjustment>> {
    let mut all = BTreeMap::new();
    if text.trim().is_empty() {
        return Ok(all);
    }
    let sheet = Sheet::parse(
        text,
        &[&WHO[..], &WHAT].concat(),
        "Begin it with the columns student, points, penalty, extension and comment",
    )?;
    for (at, column) in sheet.columns.iter().enumerate() {
        let is_read = (WHO.contains(&&**column) || WHAT.contains(&&**column))
            && sheet.column(column) == Some(at);
        ensure!(
            is_read || sheet.rows.iter().all(|row| row.cells[at].is_empty()),
            "column {} is headed {:?}, which is repeated or is none of: {}",
            at + 1,
            sheet.header[at],
            TEMPLATE.trim()
        );
    }
    for row in &sheet.rows {
        let mut add = || {
            let label = label_of(sheet.cell(row, &WHO).context("it names no student")?)?;
            ensure!(
                !all.contains_key(&label),
                "an earlier row is also for {label}. Give each student one"
            );
            all.insert(label, adjustment(&sheet, row)?);
            Ok(())
        };
        add().with_context(|| format!("line {}", row.line))?;
    }
    Ok(all)
}

fn adjustment(sheet: &Sheet, row: &Row) -> Result<Adjustment> {
    let cell = |name| sheet.cell(row, &[name]);
    let comment = cell("comment");
    // A quote that is never closed takes in the rows after it.
    let has_a_row = |text: &str| {
        text.lines().skip(1).any(|line| {
            line.matches([',', ';', '\t']).count() + 1 >= sheet.header.len() && !line.contains(", ")
        })
    };
    ensure!(
        !comment.is_some_and(has_a_row),
        "a quote is opened in its comment and not closed"
    );
    Ok(Adjustment {
        points: cell("points")
            .map_or(Ok(0.0), sheet::number)
            .context("its points")?,
        penalty: cell("penalty")
            .map_or(Ok(0.0), sheet::percent)
            .context("its penalty")?,
        extension: cell("extension").map_or(Ok(0), extension)?,
        comment: comment.map(str::to_owned),
    })
}

fn extension(cell: &str) -> Result<u64> {
    let days = sheet::number(cell)
        .ok()
        .filter(|days| (0.0..=365.0).contains(days));
    match (&*squash(cell), days, late::seconds(cell)) {
        ("yes" | "true", ..) => Ok(u64::MAX),
        ("no" | "false", ..) => Ok(0),
        (_, Some(days), _) => Ok((days * DAY as f64) as u64),
        (.., Some(seconds)) => Ok(seconds),
        _ => bail!(
            "its extension {cell:?} is not a number of days, a time such as `36 hours`, or `yes`"
        ),
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    let read = |rows: &str| parse(&format!("{TEMPLATE}{rows}"), |who| Ok(who.to_owned()));
    let ada = read("ada,\"\u{2212}1,5\",10 %,36 hours,\"Good, but\nlate\"\n")
        .unwrap()
        .remove("ada")
        .unwrap();
    assert_eq!(
        (ada.points, ada.penalty, ada.extension),
        (-1.5, 10.0, 36 * 3600)
    );
    for (rows, cause) in [
        (
            "ada,\"1,500\"",
            "line 2: its points: \"1,500\" could be read in two ways",
        ),
        ("ada,NaN", "is not a number"),
        ("ada,1e999", "is not a number"),
        ("ada,,0.1", "could be a fraction"),
        ("ada,,-10", "from 0 to 100"),
        ("ada,,,2026-03-05", "is not a number of days"),
        ("ada,1\nada,2", "line 3: an earlier row is also for ada"),
        (",1", "names no student"),
        ("ada,,,,\"Good\nbob,1,,,\n", "a quote is opened"),
    ] {
        let error = format!("{:#}", read(rows).err().unwrap());
        assert!(error.contains(cause), "{error}");
    }
    assert!(parse("student,penality\nada,5", |who| Ok(who.to_owned())).is_err());
}
