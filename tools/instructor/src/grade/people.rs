//! Who has a claim to which upload.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use grader::{Kind, Note};

use super::intake::Sender;
use super::ledger::Entry;
use super::roster::{Roster, Student};
use super::sheet::squash;

/// By each one's label, in lower case.
pub struct People<'r> {
    pub all: BTreeMap<String, Person<'r>>,
    roster: Option<&'r Roster>,
}

#[derive(Default)]
pub struct Person<'r> {
    pub label: String,
    pub student: Option<&'r Student>,
    /// The indices of the entries that they or a partner handed in.
    pub own: BTreeSet<usize>,
    /// Those that name them, and that someone else handed in. These count only if they have none of their own.
    pub lent: BTreeSet<usize>,
    pub notes: Vec<Note>,
}

impl<'r> People<'r> {
    pub fn new(entries: &[Entry], roster: Option<&'r Roster>) -> People<'r> {
        let mut people = People {
            all: BTreeMap::new(),
            roster,
        };
        for student in roster.iter().flat_map(|roster| &roster.students) {
            people.person(&student.label).student = Some(student);
        }
        for label in roster.iter().flat_map(|roster| &roster.repeated) {
            people.note(
                label,
                Kind::Twice,
                "the roster lists them more than once".to_owned(),
            );
        }
        for at in 0..entries.len() {
            match roster {
                Some(roster) => people.match_up(at, &entries[at], roster),
                None => people.take_on_trust(at, entries),
            }
        }
        people
    }

    /// The label of the one person whom this names.
    pub fn label_of(&self, typed: &str) -> Result<String> {
        if let Some(person) = self.all.get(&typed.to_lowercase()) {
            return Ok(person.label.clone());
        }
        let labels = self.all.values().map(|person| person.label.as_str());
        match self
            .roster
            .map(|roster| roster.called(typed))
            .unwrap_or_default()[..]
        {
            [only] => Ok(only.label.clone()),
            [] => bail!(
                "{typed:?} is nobody in the gradebook.{}",
                course::suggestion(typed, labels)
            ),
            ref several => bail!("{typed:?} fits {}", fitting(several)),
        }
    }

    fn person(&mut self, label: &str) -> &mut Person<'r> {
        let new = || Person {
            label: label.to_owned(),
            ..Person::default()
        };
        self.all.entry(label.to_lowercase()).or_insert_with(new)
    }

    fn note(&mut self, label: &str, kind: Kind, text: String) {
        self.person(label).notes.push(Note::new(kind, text));
    }

    fn match_up(&mut self, at: usize, entry: &Entry, roster: &'r Roster) {
        let senders = Vec::from_iter(
            roster
                .senders(&entry.sender)
                .into_iter()
                .zip(entry.sender.labels().into_iter().cycle()),
        );
        let authors = Vec::from_iter(
            entry
                .authors
                .iter()
                .map(|author| (roster.called(author), author.clone())),
        );
        let known = |all: &[(Vec<&'r Student>, String)]| {
            let single = all.iter().filter(|(fitting, _)| fitting.len() == 1);
            Vec::from_iter(single.map(|(fitting, _)| fitting[0].label.as_str()))
        };
        let (uploaders, signers) = (known(&senders), known(&authors));
        let is_a_friends = !uploaders.is_empty()
            && !signers.is_empty()
            && !uploaders.iter().any(|label| signers.contains(label));
        for label in &signers {
            let person = self.person(label);
            if is_a_friends {
                person.lent.insert(at)
            } else {
                person.own.insert(at)
            };
        }
        for label in &uploaders {
            self.person(label).own.insert(at);
            if is_a_friends {
                self.note(label, Kind::Unknown, not_theirs(entry));
            }
        }
        // A file's name that fits nobody is no matter once its authors are known. Gradescope's word always is.
        let is_unsigned = authors.is_empty() || matches!(entry.sender, Sender::Gradescope(_));
        let strangers = authors.iter().chain(senders.iter().filter(|_| is_unsigned));
        for (students, who) in strangers.filter(|(fitting, _)| fitting.len() != 1) {
            let text = format!("{who}, of {}, fits {}", entry.name, fitting(students));
            // With nobody else to answer for it, it has a row of its own, which must not be taken for a student's.
            let is_taken = self
                .all
                .get(&who.to_lowercase())
                .is_some_and(|person| person.student.is_some());
            let apart = if is_taken {
                format!("{who} (unknown)")
            } else {
                who.clone()
            };
            let label = uploaders.first().map_or(apart, |label| (*label).to_owned());
            self.person(&label).own.insert(at);
            self.note(&label, Kind::Unknown, text);
        }
    }

    /// With no roster, an upload is its authors', unless there is a sign that it is a friend's.
    fn take_on_trust(&mut self, at: usize, entries: &[Entry]) {
        let entry = &entries[at];
        let is_named_for_an_author = |entry: &Entry| {
            let name = squash(&entry.sender.labels().concat());
            entry
                .authors
                .iter()
                .any(|author| name.contains(&squash(author.split('@').next().unwrap_or_default())))
        };
        let signers = |entry: &Entry| {
            BTreeSet::from_iter(entry.authors.iter().map(|author| author.to_lowercase()))
        };
        let alike = || {
            entries
                .iter()
                .filter(|other| signers(other) == signers(entry))
        };
        let senders = BTreeSet::from_iter(
            alike()
                .map(|other| &other.sender)
                .filter(|sender| !sender.is_plain()),
        );
        let is_doubtful = !entry.authors.is_empty()
            && !is_named_for_an_author(entry)
            && (alike().any(|other| other.seen == entry.seen && is_named_for_an_author(other))
                || senders.len() > entry.authors.len());
        let is_vouched_for = matches!(entry.sender, Sender::Gradescope(_));
        let labels = match is_vouched_for || is_doubtful || entry.authors.is_empty() {
            true => entry.sender.labels(),
            false => entry.authors.clone(),
        };
        for label in labels {
            self.person(&label).own.insert(at);
            if is_doubtful {
                self.note(
                    &label,
                    Kind::Unknown,
                    not_theirs(entry) + ", and so does another submission",
                );
            }
        }
    }
}

fn not_theirs(entry: &Entry) -> String {
    format!(
        "they uploaded {}, which names only {} as its authors",
        entry.name,
        entry.authors.join(", ")
    )
}

fn fitting(students: &[&Student]) -> String {
    match Vec::from_iter(students.iter().map(|student| student.label.as_str())).join(", ") {
        none if none.is_empty() => "nobody in the roster".to_owned(),
        several => format!("several in the roster: {several}"),
    }
}
