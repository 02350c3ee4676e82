//! A class list, as a spreadsheet or a learning system exports it, and who is who in it.

use anyhow::{Context, Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::intake::Sender;
use super::late::Lateness;
use super::sheet::{Row, Sheet, squash};

/// The columns that identify a student. The gradebook uses the first that a row has.
const IDS: [&str; 20] = [
    "username",
    "login",
    "loginid",
    "sisloginid",
    "netid",
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "sisuserid",
    "sid",
    "orgdefinedid",
    "userid",
    "id",
    "email",
    "emailaddress",
    "mail",
    "identifier",
    "githubusername",
    "github",
];
const FULL_NAMES: [&str; 4] = ["fullname", "studentname", "student", "name"];
const FIRST_NAMES: [&str; 3] = ["firstname", "givenname", "forename"];
const LAST_NAMES: [&str; 3] = ["lastname", "surname", "familyname"];
/// Rows that are nobody: Canvas's own, and a spreadsheet's sums.
const NOBODY: [&str; 4] = ["pointspossible", "studenttest", "total", "average"];

pub struct Roster {
    pub sheet: Sheet,
    pub students: Vec<Student>,
    /// For each row of the sheet, the label of the student that it is.
    pub owners: Vec<Option<String>>,
    /// The labels of students who are listed more than once.
    pub repeated: Vec<String>,
}

#[derive(PartialEq)]
pub struct Student {
    /// Their row's name in the gradebook.
    pub label: String,
    pub name: Option<String>,
    pub late: Option<Lateness>,
    /// Each id's column, and the id in lower case.
    ids: Vec<(&'static str, String)>,
    /// Their name, squashed, with its parts in either order.
    names: Vec<String>,
    /// Squashed.
    group: Option<String>,
}

/// An id, however a spreadsheet has changed it: one drops the zeros in front of a number.
fn bare(id: &str) -> String {
    let id: String = id.trim().to_lowercase().nfc().collect();
    match id.bytes().all(|byte| byte.is_ascii_digit()) {
        true => id.trim_start_matches('0').to_owned(),
        false => id,
    }
}

impl Roster {
    /// The columns that say who someone is.
    pub fn columns() -> Vec<&'static str> {
        [&IDS[..], &FULL_NAMES, &FIRST_NAMES, &LAST_NAMES].concat()
    }

    pub fn parse(text: &str) -> Result<Roster> {
        let sheet = Sheet::parse(
            text,
            &Roster::columns(),
            "Name a column `id`, `username`, `email` or `name`",
        )?;
        let (mut students, mut owners, mut repeated) =
            (Vec::<Student>::new(), Vec::new(), Vec::new());
        for row in &sheet.rows {
            let student = Student::of(&sheet, row).with_context(|| format!("line {}", row.line))?;
            owners.push(student.as_ref().map(|student| student.label.clone()));
            let Some(student) = student else { continue };
            match students.iter().find(|other| other.label == student.label) {
                Some(other) if *other == student => repeated.push(student.label),
                Some(_) => bail!(
                    "line {}: an earlier row also has {:?}, with other details",
                    row.line,
                    student.label
                ),
                None => students.push(student),
            }
        }
        ensure!(!students.is_empty(), "it lists nobody under its header");
        Ok(Roster {
            sheet,
            students,
            owners,
            repeated,
        })
    }

    /// Those who have this id, or else this name.
    pub fn called(&self, text: &str) -> Vec<&Student> {
        or_else(self.with_id(None, text), || self.named(text))
    }

    /// For each person that a sender is, those who fit. There should be one.
    pub fn senders(&self, sender: &Sender) -> Vec<Vec<&Student>> {
        let fitting = match sender {
            // Another system's list may have an `id` too, so a name that fits one person outweighs it.
            Sender::Canvas { name, user } => {
                let (named, numbered) = (self.named(name), self.with_id(Some("id"), user));
                let both = named
                    .iter()
                    .copied()
                    .filter(|student| numbered.contains(student))
                    .collect();
                or_else(both, || {
                    or_else(named, || or_else(numbered, || self.with_id(None, name)))
                })
            }
            Sender::Moodle { name, number } => {
                // A group's number may well be some participant's, so the name has to agree. It may follow a group's.
                let name_agrees = |student: &Student| {
                    let mut names = student
                        .names
                        .iter()
                        .map(String::as_str)
                        .chain(["participant"]);
                    names.any(|its| squash(name).ends_with(its))
                };
                let numbered = self
                    .those(|student| student.participant() == Some(number) && name_agrees(student));
                let members = self.those(|student| student.is_in(name));
                if numbered.is_empty() && !members.is_empty() {
                    return members.into_iter().map(|member| vec![member]).collect();
                }
                or_else(numbered, || self.called(name))
            }
            Sender::Blackboard {
                title_and_user: both,
                ..
            } => {
                let endings = both
                    .match_indices('_')
                    .map(|(at, _)| self.with_id(None, &both[at + 1..]));
                endings
                    .into_iter()
                    .find(|found| !found.is_empty())
                    .unwrap_or_default()
            }
            Sender::Gradescope(submitters) => {
                let each = submitters.iter().map(|one| {
                    or_else(self.with_id(None, &one.email), || {
                        or_else(self.with_sid(&one.id), || self.named(&one.name))
                    })
                });
                return each.collect();
            }
            // Such as `m05-ada`. A short part is more likely a week than a person.
            Sender::Brightspace { name, .. } | Sender::Plain(name) => {
                or_else(self.called(name), || {
                    let parts = name.split(['-', '_', ' ']).filter(|part| part.len() >= 3);
                    let fitting = Vec::from_iter(parts.flat_map(|part| self.with_id(None, part)));
                    self.those(|student| fitting.contains(&student))
                })
            }
        };
        vec![fitting]
    }

    fn those(&self, fits: impl Fn(&Student) -> bool) -> Vec<&Student> {
        self.students
            .iter()
            .filter(|student| fits(student))
            .collect()
    }

    /// A school's number for a student is not Canvas's own `ID`, if the list has both.
    fn with_sid(&self, id: &str) -> Vec<&Student> {
        let has_both = self.sheet.column("sisuserid").is_some();
        self.with_id(has_both.then_some("sisuserid"), id)
    }

    fn with_id(&self, column: Option<&str>, typed: &str) -> Vec<&Student> {
        let id = bare(typed);
        let fits = |(its_column, its): &(&str, String)| {
            column.is_none_or(|column| column == *its_column)
                && (bare(its) == id || its.split_once('@').is_some_and(|(local, _)| local == id))
        };
        self.those(|student| !typed.is_empty() && student.ids.iter().any(fits))
    }

    fn named(&self, name: &str) -> Vec<&Student> {
        let name = squash(name);
        self.those(|student| student.names.contains(&name))
    }
}

fn or_else<T>(found: Vec<T>, otherwise: impl FnOnce() -> Vec<T>) -> Vec<T> {
    if found.is_empty() { otherwise() } else { found }
}

impl Student {
    /// `None` for a row that is nobody's.
    fn of(sheet: &Sheet, row: &Row) -> Result<Option<Student>> {
        let any = |names: &[&str]| sheet.cell(row, names);
        let name = match (any(&FIRST_NAMES), any(&LAST_NAMES)) {
            (Some(first), Some(last)) => Some(format!("{last}, {first}")),
            (first, last) => any(&FULL_NAMES).or(last).or(first).map(str::to_owned),
        };
        // Brightspace puts a `#` before each id.
        let id = |column| {
            Some((
                column,
                String::from_iter(any(&[column])?.trim_start_matches('#').to_lowercase().nfc()),
            ))
        };
        let ids = Vec::from_iter(
            IDS.into_iter()
                .filter_map(id)
                .filter(|(_, id)| !id.is_empty()),
        );
        for text in ids.iter().map(|(_, id)| id).chain(&name) {
            ensure!(
                !text.contains('\n'),
                "a quote is opened and not closed, or a name or an id has a line break in it"
            );
        }
        let is_rounded =
            |id: &&String| id.contains("e+") && id.replace(',', ".").parse::<f64>().is_ok();
        if let Some(id) = ids.iter().map(|(_, id)| id).find(is_rounded) {
            bail!(
                "a spreadsheet has rounded the id {id}. Format that column as text, and export it again"
            );
        }
        let words = name
            .iter()
            .flat_map(|name| name.split(|c: char| c.is_whitespace() || c == ','))
            .map(squash);
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let names = Vec::from_iter(
            (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()),
        );
        let label = ids.first().map(|(_, id)| id.clone());
        let label = label.or(name
            .as_ref()
            .map(|name| name.to_lowercase().nfc().collect()));
        let is_somebody = !names
            .iter()
            .chain([&squash(&row.cells[0])])
            .any(|name| NOBODY.contains(&name.as_str()));
        let late = match any(&["latenesshms"]) {
            Some(clock) => Lateness::of_clock(clock)?,
            None => any(&["status"]).and_then(Lateness::of_status),
        };
        let group = any(&["group"])
            .map(squash)
            .filter(|group| group != "defaultgroup");
        let label = label.filter(|label| is_somebody && !squash(label).is_empty());
        Ok(label.map(|label| Student {
            label,
            name,
            late,
            ids,
            names,
            group,
        }))
    }

    pub fn is_in(&self, group: &str) -> bool {
        self.group == Some(squash(group))
    }

    /// Their number in a Moodle assignment.
    pub fn participant(&self) -> Option<&str> {
        let (_, id) = self
            .ids
            .iter()
            .find(|(column, _)| *column == "identifier")?;
        Some(id.trim_start_matches(|c: char| !c.is_ascii_digit()))
            .filter(|number| !number.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::intake::Named;

    fn whose(roster: &str, upload: &str) -> Vec<String> {
        let roster = Roster::parse(roster).unwrap();
        let fitting = roster.senders(&Named::parse(upload).sender).concat();
        fitting
            .iter()
            .map(|student| student.label.clone())
            .collect()
    }

    #[test]
    fn a_canvas_gradebook_tells_namesakes_apart_by_their_ids() {
        let roster = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n\"Doe, Jo\",11,900,jd1,A,\n\"Doe, Jo\",12,901,jd2,A,\n\"Student, Test\",13,,9f8e,A,\n";
        assert_eq!(Roster::parse(roster).unwrap().students.len(), 2);
        assert_eq!(whose(roster, "doejo_LATE_12_555_work.zip"), ["jd2"]);
        assert_eq!(whose(roster, "Jo Doe"), ["jd1", "jd2"]);
    }

    #[test]
    fn moodle_is_matched_by_participant_or_by_name() {
        let worksheet = "Identifier,\"Full name\",\"Email address\"\n\"Participant 51\",\"Zoë de la Rue\",zoe@example.org\n";
        for folder in ["Participant_51", "Team A-Zoë de la Rue_51"] {
            assert_eq!(
                whose(worksheet, &format!("{folder}_assignsubmission_file")),
                ["zoe@example.org"]
            );
        }
        assert_eq!(whose(worksheet, "Team A_51_assignsubmission_file"), [""; 0]);
        let participants =
            "\"First name\",\"Last name\",\"ID number\"\nZoë,de la Rue,0051\nAl,Bo,77\n";
        assert_eq!(
            whose(
                participants,
                "Zoe\u{308} de la Rue_77_assignsubmission_file_"
            ),
            ["0051"]
        );
        assert_eq!(whose(participants, "51.zip"), ["0051"]);
    }

    #[test]
    fn brightspace_is_matched_by_name_and_blackboard_by_username() {
        let roster =
            "OrgDefinedId,Username,Last Name,First Name\n#100,#jo_doe,Doe,Jo\n#41,#doe,Doe,Al\n";
        assert_eq!(
            whose(roster, "41-7 - Jo Doe - Mar 5, 2024 930 PM"),
            ["jo_doe"]
        );
        assert_eq!(
            whose(roster, "Week_5_jo_doe_attempt_2024-03-05-21-30-00.txt"),
            ["jo_doe"]
        );
        assert_eq!(
            whose(roster, "Week_5_doe_attempt_2024-03-05-21-30-00_a.zip"),
            ["doe"]
        );
    }

    #[test]
    fn sums_and_rules_are_nobody_and_any_space_parts_a_name() {
        let roster = "Identifier,Full name\n---,---\nParticipant 5,Jo\u{a0}Doe\nTotal,\n";
        let read = Roster::parse(roster).unwrap();
        assert_eq!((read.students.len(), read.sheet.rows.len()), (1, 2));
        assert_eq!(whose(roster, "doejo_41_9_a.zip"), ["participant 5"]);
    }

    #[test]
    fn a_plain_name_may_have_the_id_in_it() {
        let roster = "id,email\n7,ada@example.org\n8,bob@example.org\n";
        assert_eq!(whose(roster, "M05-Ada.zip"), ["7"]);
        assert_eq!(whose(roster, "week-8"), [""; 0]);
    }

    #[test]
    fn what_cannot_be_read_says_why() {
        for (roster, cause) in [
            ("ada,Ada\nbob,Bob\n", "no row near its top is a header"),
            ("id,name\n", "lists nobody"),
            (
                "id,name\n1,Ada\n1,Bob\n",
                "line 3: an earlier row also has \"1\"",
            ),
            ("name,id\nDoe, Jo,1\n", "line 2: it has more cells"),
            ("id,name\n1,\"Ada\n2,Bob\n", "line 2: a quote is opened"),
            ("id\n1.2E+11\n", "has rounded the id"),
            (
                "id,Lateness (H:M:S)\n1,0.25\n",
                "is not hours, minutes and seconds",
            ),
        ] {
            let error = format!("{:#}", Roster::parse(roster).err().unwrap());
            assert!(error.contains(cause), "{error}");
        }
    }
}
