//! Taking over a folder of marks that has no ledger, so that its rows outlive a regrade.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files;
use grader::{Kind, Marks, Note};

use super::{GRADES, NOTES, TABLES, file_name};
use crate::grade::intake::{Named, Sender};
use crate::grade::ledger::{Entry, Ledger, Paper};
use crate::grade::marked::Marked;
use crate::grade::sheet::{self, Sheet};

pub fn adopt(out: &Path, ledger: &mut Ledger) -> Result<()> {
    let read = |file: &str| {
        let sheet = sheet::read_text(&out.join(file)).and_then(|text| {
            Sheet::parse(
                &text,
                &["submission", "percent", "kind", "note"],
                "Its first column is `submission`",
            )
        });
        sheet.with_context(|| file.to_owned())
    };
    let (grades, notes) = (read(GRADES)?, read(NOTES)?);
    ensure!(
        grades.column("percent") == Some(1) && notes.header.len() >= 3,
        "its columns have been changed"
    );
    ledger.index.columns = grades.header[2..].to_vec();
    let (mut taken, mut ours) = (BTreeSet::new(), Vec::from(TABLES.map(str::to_owned)));
    for row in &grades.rows {
        let label = row.cells[0].trim_start_matches('\'');
        let numbers = row.cells[1..]
            .iter()
            .map(|cell| sheet::number(cell).map(Marks::hundredths));
        let mut points = numbers
            .collect::<Result<Vec<_>>>()
            .with_context(|| format!("{GRADES}, line {}", row.line))?;
        let percent = points.remove(0);
        let theirs = notes
            .rows
            .iter()
            .filter(|note| note.cells[0] == row.cells[0]);
        let mut notes = Vec::from_iter(
            theirs.filter_map(|note| Some(Note::new(Kind::named(&note.cells[1])?, &note.cells[2]))),
        );
        ledger.index.percents.insert(label.to_owned(), percent);
        if percent == 0 && notes.iter().any(|note| note.kind == Kind::Missing) {
            continue;
        }
        notes.retain(|note| note.kind != Kind::Missing);
        // Someone with several submissions had a row for each, with its name in brackets.
        let person = label.split_once(" (").map_or(label, |(person, _)| person);
        let sender = Some(Named::parse(person).sender).filter(|sender| !sender.is_plain());
        let entry = Entry {
            name: label.to_owned(),
            from: Default::default(),
            sender: sender.unwrap_or(Sender::Plain(person.to_owned())),
            when: None,
            is_late: false,
            authors: Vec::new(),
            contents: None,
            since: 0,
            seen: 0,
        };
        let name = file_name(label, &mut taken);
        let [feedback, junit] = [format!("feedback/{name}.txt"), format!("junit/{name}.xml")];
        let text = |file: &str| files::read(&out.join(file)).unwrap_or_default();
        let below_the_label = text(&feedback)
            .split_once('\n')
            .map(|(_, rest)| rest.to_owned());
        ledger.put(
            &entry,
            Paper::Feedback,
            &below_the_label.unwrap_or_default(),
        )?;
        ledger.put(&entry, Paper::Junit, &text(&junit))?;
        ledger.put(&entry, Paper::Sources, &serde_json::json!({}))?;
        ledger.put(
            &entry,
            Paper::Marked,
            &Marked {
                has_work: true,
                marks: Marks { percent, points },
                notes,
                ..Marked::default()
            },
        )?;
        ledger.index.entries.push(entry);
        ours.extend([feedback, junit]);
    }
    let fingerprint =
        |file: String| Some((file.clone(), files::hash(fs::read(out.join(file)).ok()?)));
    ledger.index.written = ours.into_iter().filter_map(fingerprint).collect();
    Ok(())
}
