//! One row for each person: which submission counts, and what lateness and the instructor make of its mark.

use std::collections::{BTreeMap, BTreeSet};

use grader::{Kind, Marks, Note};
use ui::{count, inert, wrap};

use super::adjustments::Adjustment;
use super::alike::Likeness;
use super::late::{LatePenalty, Lateness};
use super::ledger::Entry;
use super::marked::Marked;
use super::people::{People, Person};
use super::roster::Student;

/// How many names a line lists.
const MOST_NAMES: usize = 40;
const MOST_LIKENESSES: usize = 10;

/// All that the rows are worked out from.
pub struct Class<'a> {
    pub entries: &'a [Entry],
    /// One for each entry.
    pub marked: &'a [Marked],
    pub adjustments: &'a BTreeMap<String, Adjustment>,
    pub late_penalty: Option<LatePenalty>,
    /// What full marks are worth.
    pub out_of: f64,
    pub columns: usize,
}

pub struct Row<'r> {
    pub label: String,
    pub student: Option<&'r Student>,
    pub marks: Marks,
    /// The index of the entry that counts, unless there is none.
    pub from: Option<usize>,
    /// For the instructor.
    pub notes: Vec<Note>,
    /// What the student is told, besides the verdicts.
    pub account: Vec<String>,
    /// Whether the instructor has had a word about it.
    pub is_adjusted: bool,
}

pub struct Gradebook<'r> {
    /// Sorted by label.
    pub rows: Vec<Row<'r>>,
    /// The files that are nobody's.
    pub ignored: Vec<String>,
}

impl Class<'_> {
    pub fn gradebook<'r>(
        &self,
        people: &People<'r>,
        likeness: &Likeness,
        ignored: Vec<String>,
    ) -> Gradebook<'r> {
        let mut book = Gradebook {
            rows: people.all.values().map(|person| self.row(person)).collect(),
            ignored,
        };
        let (counted, claims) = (
            book.counted(),
            Vec::from_iter(people.all.values().map(|person| &person.own)),
        );
        let are_partners = |a: usize, b: usize| {
            claims
                .iter()
                .any(|own| own.contains(&a) && own.contains(&b))
        };
        let mut alike: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for (&at, row) in &counted {
            let shapes = &self.marked[at].shapes;
            let model = likeness
                .to_the_model(shapes)
                .map(|what| format!("the model solution's in {what}"));
            alike.insert(at, Vec::from_iter(model));
            for (&other, theirs) in counted.range(..at) {
                let found = likeness.between(shapes, &self.marked[other].shapes);
                for what in found.iter().filter(|_| !are_partners(at, other)) {
                    alike
                        .entry(at)
                        .or_default()
                        .push(format!("{}'s in {what}", theirs.label));
                    alike
                        .entry(other)
                        .or_default()
                        .push(format!("{}'s in {what}", row.label));
                }
            }
        }
        for row in &mut book.rows {
            let each = row
                .from
                .iter()
                .flat_map(|at| &alike[at])
                .take(MOST_LIKENESSES);
            row.notes.extend(each.map(|whose| {
                Note::new(
                    Kind::Alike,
                    format!("but for names and layout, their code is {whose}"),
                )
            }));
        }
        book
    }

    fn row<'r>(&self, person: &Person<'r>) -> Row<'r> {
        let unadjusted = Adjustment::default();
        let adjustment = self.adjustments.get(&person.label);
        let mut row = Row {
            label: person.label.clone(),
            student: person.student,
            marks: Marks {
                percent: 0,
                points: vec![0; self.columns],
            },
            from: None,
            notes: person.notes.clone(),
            account: Vec::new(),
            is_adjusted: adjustment.is_some(),
        };
        let adjustment = adjustment.unwrap_or(&unadjusted);
        let lateness = |at: usize| {
            let reported = person.student.and_then(|student| student.late);
            reported.or(self.entries[at].is_late.then_some(Lateness::Unmeasured))
        };
        let cost = |at: usize| {
            let left = lateness(at).and_then(|late| late.less(adjustment.extension));
            left.zip(self.late_penalty)
                .map_or(0.0, |(late, penalty)| penalty.percent(late))
        };
        let worth = |at: usize| self.marked[at].marks.percent as f64 / 100.0 - cost(at);
        let Some(at) = self.choose(person, worth, &mut row) else {
            row.tell(Kind::Missing, "nothing was handed in".to_owned());
            row.adjust(adjustment, 0.0, self.out_of);
            return row;
        };
        (row.from, row.marks) = (Some(at), self.marked[at].marks.clone());
        row.notes.extend(self.marked[at].notes.iter().cloned());
        if let Some(late) = lateness(at) {
            let outcome = match late.less(adjustment.extension) {
                None => ", which an extension covers".to_owned(),
                Some(_) if cost(at) == 0.0 => String::new(),
                Some(left) if left == late => format!(", which costs {}%", cost(at)),
                Some(left) => format!(", and with an extension {left}, which costs {}%", cost(at)),
            };
            row.tell(Kind::Late, format!("it was handed in {late}{outcome}"));
        }
        row.adjust(adjustment, cost(at), self.out_of);
        row
    }

    /// The entry that counts. Of a system's attempts that is the latest; where nothing says which is later, the best.
    fn choose(
        &self,
        person: &Person,
        worth: impl Fn(usize) -> f64,
        row: &mut Row,
    ) -> Option<usize> {
        let with_work = |all: &BTreeSet<usize>| {
            Vec::from_iter(all.iter().copied().filter(|&at| self.marked[at].has_work))
        };
        let choices = [
            with_work(&person.own),
            with_work(&person.lent),
            person.own.iter().copied().collect(),
        ];
        let candidates = choices
            .into_iter()
            .find(|candidates| !candidates.is_empty())?;
        let is_after = |new: &Entry, old: &Entry| match (&new.when, &old.when) {
            (Some(now), Some(then)) if new.sender.keeps_time_with(&old.sender) && now != then => {
                now > then
            }
            _ if new.from != old.from => new.since > old.since,
            // It came into the download after the other had left it.
            _ => new.since > old.seen,
        };
        let is_superseded = |at: &usize| {
            candidates
                .iter()
                .any(|&other| is_after(&self.entries[other], &self.entries[*at]))
        };
        let (superseded, standing): (Vec<usize>, Vec<usize>) =
            candidates.iter().partition(|at| is_superseded(at));
        let standing = if standing.is_empty() {
            &superseded
        } else {
            &standing
        };
        let best = standing
            .iter()
            .copied()
            .rev()
            .max_by(|&a, &b| worth(a).total_cmp(&worth(b)))?;
        let all = if person.own.contains(&best) {
            person.own.clone()
        } else {
            &person.own | &person.lent
        };
        if all.len() > 1 {
            let each = all.iter().map(|&at| {
                format!(
                    "{} ({}%)",
                    self.entries[at].name,
                    Marks::text(self.marked[at].marks.percent)
                )
            });
            let reason = match (standing.len(), candidates.len()) {
                (1, 1) => "Only one has any work, and that",
                (1, _) => "The latest",
                _ => "Nothing says which is later, so the best",
            };
            let (each, name) = (Vec::from_iter(each).join(", "), &self.entries[best].name);
            row.tell(
                Kind::Twice,
                format!("there is more than one submission: {each}. {reason} counts: {name}"),
            );
        }
        let borrowers = person.lent.iter().map(|&at| {
            format!(
                "someone else uploaded {}, which names them as its author",
                self.entries[at].name
            )
        });
        row.notes
            .extend(borrowers.map(|text| Note::new(Kind::Unknown, text)));
        Some(best)
    }
}

impl Row<'_> {
    /// A note that the student sees too.
    fn tell(&mut self, kind: Kind, text: String) {
        self.account
            .push(format!("{}{}.", text[..1].to_uppercase(), &text[1..]));
        self.notes.push(Note::new(kind, text));
    }

    fn adjust(&mut self, adjustment: &Adjustment, lateness: f64, out_of: f64) {
        let Adjustment {
            points,
            penalty,
            comment,
            ..
        } = adjustment;
        if *points != 0.0 {
            self.tell(
                Kind::Adjusted,
                format!("the instructor has changed the mark by {points:+} of its {out_of} points"),
            );
        }
        if *penalty != 0.0 {
            self.tell(
                Kind::Adjusted,
                format!("the instructor has taken off {penalty}%"),
            );
        }
        let change = 100.0 * points / out_of - penalty - lateness;
        if change != 0.0 {
            self.marks.percent =
                Marks::hundredths((self.marks.percent as f64 / 100.0 + change).clamp(0.0, 100.0));
            self.account
                .push(format!("Final mark: {}%.", Marks::text(self.marks.percent)));
        }
        self.account.extend(
            comment
                .iter()
                .map(|comment| format!("From the instructor: {comment}")),
        );
    }
}

impl<'r> Gradebook<'r> {
    /// Each entry that counts, and the first row that it counts for.
    pub fn counted(&self) -> BTreeMap<usize, &Row<'r>> {
        self.rows
            .iter()
            .rev()
            .filter_map(|row| Some((row.from?, row)))
            .collect()
    }

    /// Each with the row or the file that it is about.
    pub fn notes(&self) -> Vec<(&str, Note)> {
        let of_rows = self
            .rows
            .iter()
            .flat_map(|row| row.notes.iter().map(|note| (&*row.label, note.clone())));
        let stray = Note::new(
            Kind::Ignored,
            "it is no folder, archive or source file, and is named for no student",
        );
        of_rows
            .chain(self.ignored.iter().map(|name| (&**name, stray.clone())))
            .collect()
    }

    pub fn percents(&self) -> BTreeMap<String, u64> {
        self.rows
            .iter()
            .map(|row| (row.label.clone(), row.marks.percent))
            .collect()
    }

    pub fn median(&self) -> u64 {
        let mut percents = Vec::from_iter(self.rows.iter().map(|row| row.marks.percent));
        percents.sort_unstable();
        percents.get(percents.len() / 2).copied().unwrap_or(0)
    }

    /// The class's marks in a line, who has which kind of note, and whose mark is not what it was.
    pub fn summary(&self, earlier: &BTreeMap<String, u64>) -> String {
        let mut kinds: BTreeMap<Kind, BTreeSet<String>> = BTreeMap::new();
        for (label, note) in self.notes() {
            kinds.entry(note.kind).or_default().insert(label.to_owned());
        }
        let changed = self.rows.iter().filter_map(|row| {
            let was = earlier
                .get(&row.label)
                .filter(|was| **was != row.marks.percent)?;
            Some(format!(
                "{} {} → {}",
                row.label,
                Marks::text(*was),
                Marks::text(row.marks.percent)
            ))
        });
        let lists = kinds
            .into_iter()
            .map(|(kind, labels)| (kind.name(), labels));
        let lists = lists
            .chain([("changed", changed.collect())])
            .filter(|(_, labels)| !labels.is_empty());
        let lines = lists.map(|(heading, labels)| {
            let listed =
                Vec::from_iter(labels.iter().take(MOST_NAMES).map(String::as_str)).join(", ");
            let more = if labels.len() > MOST_NAMES {
                ", …"
            } else {
                ""
            };
            format!(
                "{heading} ({})\n{}",
                labels.len(),
                wrap(&inert(&(listed + more)), "    ")
            )
        });
        format!(
            "\n{}; the median is {}%.\n{}",
            count(self.rows.len(), "row"),
            Marks::text(self.median()),
            String::from_iter(lines)
        )
    }
}
