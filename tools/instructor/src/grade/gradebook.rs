//! From marked submissions to one row for each person.

use std::collections::{BTreeMap, BTreeSet};

use grader::{Kind, Marks, Note};
use ui::{count, inert, wrap};

use super::roster::{Roster, Student};
use super::upload::{self, Upload};

/// How many names a line of the summary lists.
const MOST_NAMES: usize = 40;

/// All that is kept of a submission once it is marked.
pub struct Marked {
    /// Its folder or archive.
    pub name: String,
    pub authors: Vec<String>,
    pub has_work: bool,
    pub marks: Marks,
    pub notes: Vec<Note>,
}

pub struct Row {
    pub label: String,
    pub marks: Marks,
    /// The submission's index, unless there is none.
    pub from: Option<usize>,
}

pub struct Gradebook {
    /// Sorted by label.
    pub rows: Vec<Row>,
    /// Each with the row or the file that it is about.
    pub notes: Vec<(String, Note)>,
}

impl Gradebook {
    pub fn new(marked: &[Marked], roster: Option<&Roster>, columns: usize) -> Gradebook {
        let mut book = Gradebook {
            rows: Vec::new(),
            notes: Vec::new(),
        };
        let mut people: BTreeMap<String, (String, Vec<usize>)> = BTreeMap::new();
        for student in roster.iter().flat_map(|roster| &roster.students) {
            people.insert(student.label.clone(), (student.label.clone(), Vec::new()));
        }
        for (index, submission) in marked.iter().enumerate() {
            for label in book.owners(submission, roster) {
                people
                    .entry(label.to_lowercase())
                    .or_insert((label, Vec::new()))
                    .1
                    .push(index);
            }
        }
        let repeated = roster.iter().flat_map(|roster| &roster.repeated);
        book.notes.extend(repeated.map(|label| {
            (
                label.clone(),
                Note::new(Kind::Twice, "the roster lists them more than once"),
            )
        }));
        for (label, theirs) in people.into_values() {
            book.add(label, theirs, marked, columns);
        }
        book
    }

    /// The labels of those who get a submission's marks.
    fn owners(&mut self, submission: &Marked, roster: Option<&Roster>) -> BTreeSet<String> {
        let stem = upload::stem(&submission.name);
        let Some(roster) = roster else {
            let unsigned = submission.authors.is_empty().then(|| stem.to_owned());
            return submission.authors.iter().cloned().chain(unsigned).collect();
        };
        let mut identify = |who: &str, fitting: Vec<&Student>| {
            let problem = match fitting.as_slice() {
                [only] => return only.label.clone(),
                [] => "nobody in the roster".to_owned(),
                several => format!(
                    "several in the roster: {}",
                    Vec::from_iter(several.iter().map(|student| student.label.as_str())).join(", ")
                ),
            };
            // A row of its own, which must not be taken for a student's.
            let is_taken = roster
                .students
                .iter()
                .any(|student| student.label == who.to_lowercase());
            let label = if is_taken {
                format!("{who} (unknown)")
            } else {
                who.to_owned()
            };
            self.notes.push((
                label.clone(),
                Note::new(
                    Kind::Unknown,
                    format!("{who}, of {}, fits {problem}", submission.name),
                ),
            ));
            label
        };
        let uploaders = roster.uploaders(&Upload::parse(&submission.name));
        if submission.authors.is_empty() {
            return BTreeSet::from([identify(stem, uploaders)]);
        }
        let mut owners: BTreeSet<String> = submission
            .authors
            .iter()
            .map(|author| identify(author, roster.called(author)))
            .collect();
        if let [uploader] = uploaders.as_slice()
            && owners.insert(uploader.label.clone())
        {
            let text = format!(
                "they uploaded {}, which names only {} as its authors",
                submission.name,
                submission.authors.join(", ")
            );
            self.notes
                .push((uploader.label.clone(), Note::new(Kind::Unknown, text)));
        }
        owners
    }

    /// One row, or one for each submission if someone's marks differ: which counts is the instructor's choice.
    fn add(&mut self, label: String, mut theirs: Vec<usize>, marked: &[Marked], columns: usize) {
        if theirs.is_empty() {
            self.notes.push((
                label.clone(),
                Note::new(Kind::Missing, "nothing was handed in"),
            ));
            return self.rows.push(Row {
                label,
                marks: Marks {
                    percent: 0,
                    points: vec![0; columns],
                },
                from: None,
            });
        }
        let names =
            Vec::from_iter(theirs.iter().map(|&index| marked[index].name.as_str())).join(", ");
        let is_twice = theirs.len() > 1;
        if theirs.iter().any(|&index| marked[index].has_work) {
            theirs.retain(|&index| marked[index].has_work);
        }
        if theirs
            .iter()
            .all(|&index| marked[index].marks == marked[theirs[0]].marks)
        {
            theirs.truncate(1);
        }
        let outcome = if theirs.len() > 1 {
            "Their marks differ, so each has a row"
        } else {
            "Those with any work have the same marks"
        };
        self.notes.extend(is_twice.then(|| {
            (
                label.clone(),
                Note::new(
                    Kind::Twice,
                    format!("there is more than one submission: {names}. {outcome}"),
                ),
            )
        }));
        for &index in &theirs {
            let Marked {
                name, marks, notes, ..
            } = &marked[index];
            let label = if theirs.len() > 1 {
                format!("{label} ({name})")
            } else {
                label.clone()
            };
            self.notes
                .extend(notes.iter().map(|note| (label.clone(), note.clone())));
            self.rows.push(Row {
                label,
                marks: marks.clone(),
                from: Some(index),
            });
        }
    }

    /// The class's marks in a line, and who has which kind of note.
    pub fn summary(&self) -> String {
        let mut percents: Vec<u64> = self.rows.iter().map(|row| row.marks.percent).collect();
        percents.sort_unstable();
        let median = percents.get(percents.len() / 2).copied().unwrap_or(0);
        let mut kinds: BTreeMap<Kind, BTreeSet<&str>> = BTreeMap::new();
        for (label, note) in &self.notes {
            kinds.entry(note.kind).or_default().insert(label);
        }
        let lines = kinds.into_iter().map(|(kind, labels)| {
            let listed = Vec::from_iter(labels.iter().copied().take(MOST_NAMES)).join(", ");
            let more = if labels.len() > MOST_NAMES {
                ", …"
            } else {
                ""
            };
            format!(
                "{} ({})\n{}",
                kind.name(),
                labels.len(),
                wrap(&inert(&(listed + more)), "    ")
            )
        });
        format!(
            "\n{}; the median is {}%.\n{}",
            count(self.rows.len(), "row"),
            Marks::text(median),
            lines.collect::<String>()
        )
    }
}
