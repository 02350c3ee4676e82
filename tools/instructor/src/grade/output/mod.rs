//! The files that `grade` writes.

mod adopt;
mod folder;
mod page;
mod post;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use course::Exercise;
use engine::sources::Files;
use grader::Marks;
use parcel::Contents;
use ui::{inert, wrap};

use super::gradebook::{Gradebook, Row};
use super::intake::Sender;
use super::ledger::{Ledger, Paper};
use super::marked::Marked;
use super::roster::Student;
use super::sheet;
use super::trouble::Trouble;
pub use adopt::adopt;
use folder::Folder;
use page::Page;
pub use post::Post;

const GRADES: &str = "grades.csv";
const NOTES: &str = "notes.csv";
const TROUBLE: &str = "trouble.csv";
/// What every folder of marks has.
pub const TABLES: [&str; 3] = [GRADES, NOTES, TROUBLE];
const PAGE: &str = "report.html";
const UPLOAD: &str = "upload.csv";
const FOR_MOODLE: &str = "feedback.zip";
const LONGEST_NAME: usize = 60;

pub struct Output<'a> {
    pub title: String,
    pub book: &'a Gradebook<'a>,
    pub marked: &'a [Marked],
    pub exercises: &'a [&'a Exercise],
    pub trouble: &'a Trouble<'a>,
    pub post: Option<&'a Post<'a>>,
    /// What students are given, by the id of its module.
    pub stubs: &'a BTreeMap<String, Files>,
}

impl Output<'_> {
    /// Writes it all, and says where to look.
    pub fn write(&self, root: &Path, ledger: &mut Ledger) -> Result<String> {
        let (mut folder, mut taken) = (
            Folder::new(root, ledger.index.written.clone()),
            BTreeSet::new(),
        );
        let files = Vec::from_iter(
            self.book
                .rows
                .iter()
                .map(|row| file_name(&row.label, &mut taken)),
        );
        let for_moodle = self.of_each_row(&mut folder, ledger, &files)?;
        put_sources(&mut folder, "base", self.stubs)?;
        self.tables(&mut folder)?;
        let Output {
            title,
            book,
            marked,
            exercises,
            trouble,
            ..
        } = self;
        folder.put(
            PAGE,
            Page {
                title,
                book,
                marked,
                exercises,
                trouble,
                files: &files,
            }
            .render(),
        )?;

        let shown = |file: &str| root.join(file).display().to_string();
        let mut said = format!(
            "The gradebook is {}, and the class is on one page in {}.\n",
            shown(GRADES),
            shown(PAGE)
        );
        if let Some(post) = self.post {
            let (bytes, left) = post.fill(book)?;
            folder.put(UPLOAD, bytes)?;
            said += &format!(
                "To post the marks, import {}. They are in {}.\n",
                shown(UPLOAD),
                post.describe()
            );
            said.extend((!left.is_empty()).then(|| {
                format!(
                    "Left as the roster has them, being excused, locked or marked by hand: {}.\n",
                    left.join(", ")
                )
            }));
        }
        if !for_moodle.is_empty() {
            folder.put(FOR_MOODLE, parcel::zipped(&for_moodle)?)?;
            said += &format!("Moodle takes the feedback as {}.\n", shown(FOR_MOODLE));
        }
        (ledger.index.written, ledger.index.percents) = (folder.finish()?, book.percents());
        ledger.save()?;
        said.extend(
            folder
                .earlier
                .exists()
                .then(|| format!("What was replaced is in {}.\n", folder.earlier.display())),
        );
        said.extend((!folder.displaced.is_empty()).then(|| {
            format!(
                "So are your own versions of {}.\n",
                folder.displaced.join(", ")
            )
        }));
        Ok(inert(&said).lines().map(|line| wrap(line, "")).collect())
    }

    /// Each row's feedback, cases and sources. Returns the feedback as Moodle takes it, for those who are in Moodle.
    fn of_each_row(
        &self,
        folder: &mut Folder,
        ledger: &Ledger,
        files: &[String],
    ) -> Result<Contents> {
        let (mut for_moodle, counted) = (Contents::new(), self.book.counted());
        for (row, name) in self.book.rows.iter().zip(files) {
            let entry = row.from.map(|at| &ledger.index.entries[at]);
            let verdicts: String = entry
                .map(|entry| ledger.get(entry, Paper::Feedback))
                .transpose()?
                .unwrap_or_default();
            let account = String::from_iter(row.account.iter().map(|line| wrap(&inert(line), "")));
            let gap = if account.is_empty() || verdicts.is_empty() {
                ""
            } else {
                "\n"
            };
            let text = format!("{}\n{account}{gap}{verdicts}", inert(&row.label));
            let feedback = folder.put(&format!("feedback/{name}.txt"), text)?;
            let Some((at, entry)) = row.from.zip(entry) else {
                continue;
            };
            folder.put(
                &format!("junit/{name}.xml"),
                ledger.get::<String>(entry, Paper::Junit)?,
            )?;
            if counted[&at].label == row.label {
                put_sources(
                    folder,
                    &format!("submissions/{name}"),
                    &ledger.get(entry, Paper::Sources)?,
                )?;
            }
            let is_shared = self
                .book
                .rows
                .iter()
                .filter(|other| other.from == row.from)
                .count()
                > 1;
            for_moodle.extend(in_moodle(row, &entry.sender, is_shared).map(
                |(file, is_a_groups)| {
                    // What the instructor has said to one member is not for the others.
                    (
                        file,
                        if is_a_groups {
                            verdicts.into_bytes()
                        } else {
                            feedback
                        },
                    )
                },
            ));
        }
        Ok(for_moodle)
    }

    fn tables(&self, folder: &mut Folder) -> Result<()> {
        let header = |names: &[&str]| {
            [Vec::from_iter(names.iter().map(|name| (*name).to_owned()))].into_iter()
        };
        let ids = Vec::from_iter(self.exercises.iter().map(|exercise| exercise.id.as_str()));
        let grades = self.book.rows.iter().map(|row| {
            let numbers = [row.marks.percent]
                .into_iter()
                .chain(row.marks.points.iter().copied());
            [row.label.clone()]
                .into_iter()
                .chain(numbers.map(Marks::text))
                .collect()
        });
        folder.put(
            GRADES,
            sheet::write(header(&[&["submission", "percent"], &ids[..]].concat()).chain(grades))?,
        )?;
        let notes =
            self.book.notes().into_iter().map(|(label, note)| {
                vec![label.to_owned(), note.kind.name().to_owned(), note.text]
            });
        folder.put(
            NOTES,
            sheet::write(header(&["submission", "kind", "note"]).chain(notes))?,
        )?;
        let troubles = header(&["kind", "exercise", "name", "submissions", "about"])
            .chain(self.trouble.rows());
        folder.put(TROUBLE, sheet::write(troubles)?).map(drop)
    }
}

/// In the layout that JPlag takes.
fn put_sources(folder: &mut Folder, whose: &str, modules: &BTreeMap<String, Files>) -> Result<()> {
    for (id, files) in modules {
        for (file, text) in files {
            folder.put(
                &format!("sources/{whose}/{}/{file}", id.to_lowercase()),
                text.as_str(),
            )?;
        }
    }
    Ok(())
}

/// The name by which Moodle finds whose a feedback file is, and whether that is a group. It has the download's own number.
fn in_moodle(row: &Row, sender: &Sender, is_shared: bool) -> Option<(String, bool)> {
    let participant = row.student.and_then(Student::participant);
    let (name, number, is_shared) = match sender {
        Sender::Moodle { name, number }
            if row.student.is_some_and(|student| student.is_in(name)) =>
        {
            (name, &**number, true)
        }
        Sender::Moodle { name, number } if participant.is_none() => (name, &**number, is_shared),
        _ => (&row.label, participant?, false),
    };
    let name = file_name(name, &mut BTreeSet::new()).replace('_', " ");
    let file = format!(
        "{}_{number}_assignsubmission_file_feedback.txt",
        name.trim_start_matches([' ', '.'])
    );
    (!number.is_empty()).then_some((file, is_shared))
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
fn a_label_is_never_a_path() {
    let mut taken = BTreeSet::new();
    let names = ["../../x", "a/b", "A?B", "nul", "Zoë"].map(|label| file_name(label, &mut taken));
    assert_eq!(names, ["_.._.._x", "a_b", "A_B (2)", "_nul", "Zoë"]);
}
