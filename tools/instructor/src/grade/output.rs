//! The files that `grade` writes. Earlier ones stay until every submission is marked.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use course::{Course, files};
use grader::{Graded, Marks, Rules, Submission, feedback};
use tempfile::TempDir;
use ui::inert;
use ui::machine;

use super::gradebook::Gradebook;
use super::trouble::Trouble;

pub const GRADES: &str = "grades.csv";
const NOTES: &str = "notes.csv";
const TROUBLE: &str = "trouble.csv";
/// The folders that have a file for each row, and how those files end.
const EACH: [(&str, &str); 2] = [("feedback", "txt"), ("junit", "xml")];
const LONGEST_NAME: usize = 60;

pub struct Output {
    folder: PathBuf,
    /// Each submission's texts, by its index, so that a large class takes no more memory than a small one.
    drafts: TempDir,
}

impl Output {
    pub fn prepare(folder: &Path) -> Result<Output> {
        let is_earlier = [GRADES, NOTES, TROUBLE]
            .iter()
            .all(|file| folder.join(file).is_file());
        let is_empty = !folder.exists() || (folder.is_dir() && files::list(folder)?.is_empty());
        ensure!(
            is_earlier || is_empty,
            "{} holds something other than earlier marks. Choose a new or an empty folder",
            folder.display()
        );
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Output {
            folder: folder.to_owned(),
            drafts: tempfile::tempdir()?,
        })
    }

    pub fn keep(
        &self,
        index: usize,
        course: &Course,
        submission: &Submission,
        graded: &Graded,
        rules: Rules,
    ) -> Result<()> {
        let heading = submission
            .version
            .as_ref()
            .map_or("Mark".to_owned(), |version| {
                format!("Mark, for work on handout {version:.60}")
            });
        let texts = [
            feedback::text(course, &heading, graded, rules),
            machine::junit(&graded.reports),
        ];
        EACH.iter().zip(texts).try_for_each(|((_, end), text)| {
            files::write(&self.drafts.path().join(format!("{index}.{end}")), text)
        })
    }

    pub fn finish(self, columns: &[&str], book: &Gradebook, trouble: &Trouble) -> Result<()> {
        for (folder, end) in EACH {
            for stale in files::list_with(end, &self.folder.join(folder))? {
                fs::remove_file(&stale)
                    .with_context(|| format!("cannot replace {}", stale.display()))?;
            }
        }
        let mut taken = BTreeSet::new();
        for (row, index) in book.rows.iter().filter_map(|row| Some((row, row.from?))) {
            let name = file_name(&row.label, &mut taken);
            for ((folder, end), opening) in EACH
                .into_iter()
                .zip([format!("{}\n", inert(&row.label)), String::new()])
            {
                let text = files::read(&self.drafts.path().join(format!("{index}.{end}")))?;
                files::write(
                    &self.folder.join(folder).join(format!("{name}.{end}")),
                    opening + &text,
                )?;
            }
        }
        let grades = book.rows.iter().map(|row| {
            let numbers = [row.marks.percent]
                .into_iter()
                .chain(row.marks.points.iter().copied())
                .map(Marks::text);
            [row.label.clone()].into_iter().chain(numbers).collect()
        });
        self.table(
            GRADES,
            &[&["submission", "percent"], columns].concat(),
            grades,
        )?;
        let notes = book.notes.iter().map(|(label, note)| {
            vec![
                label.clone(),
                note.kind.name().to_owned(),
                note.text.clone(),
            ]
        });
        self.table(NOTES, &["submission", "kind", "note"], notes)?;
        self.table(
            TROUBLE,
            &["kind", "exercise", "name", "submissions", "about"],
            trouble.rows().into_iter().map(Vec::from),
        )
    }

    fn table(
        &self,
        file: &str,
        header: &[&str],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(header)?;
        for row in rows {
            writer.write_record(row.iter().map(|cell| as_text(cell)))?;
        }
        files::write(&self.folder.join(file), writer.into_inner()?)
    }
}

/// A cell that no spreadsheet takes for a formula.
fn as_text(cell: &str) -> String {
    let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{}", inert(cell).replace(['\n', '\t'], " "))
}

/// A name for a row's files that is safe on every system, and unlike the others in any letter case.
fn file_name(label: &str, taken: &mut BTreeSet<String>) -> String {
    let safe = |c: char| {
        if c.is_alphanumeric() || " -_.@()".contains(c) {
            c
        } else {
            '_'
        }
    };
    let name: String = label.chars().take(LONGEST_NAME).map(safe).collect();
    let device = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .to_lowercase();
    let is_awkward = name.starts_with(['.', '-'])
        || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str());
    let name = if is_awkward { format!("_{name}") } else { name };
    let mut tries = [name.clone()]
        .into_iter()
        .chain((2..).map(|number| format!("{name} ({number})")));
    tries
        .find(|name| taken.insert(name.to_lowercase()))
        .unwrap_or_default()
}

#[test]
fn a_label_is_never_a_formula_or_a_path() {
    assert_eq!(
        ["=1+1", " @SUM(A1)", "Jo-Ann"].map(as_text),
        ["'=1+1", "' @SUM(A1)", "Jo-Ann"]
    );
    let mut taken = BTreeSet::new();
    let names = ["../../x", "a/b", "A?B", "nul", "Zoë"].map(|label| file_name(label, &mut taken));
    assert_eq!(names, ["_.._.._x", "a_b", "A_B (2)", "_nul", "Zoë"]);
}
