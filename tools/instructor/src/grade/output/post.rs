//! `upload.csv`: the roster with the marks filled in, as its own system takes it back.

use anyhow::{Context, Result, bail, ensure};
use grader::Marks;

use crate::grade::gradebook::{Gradebook, Row};
use crate::grade::roster::Roster;
use crate::grade::sheet::{self, Sheet, squash};

/// The headers that importers look for, letter for letter.
const SPELLINGS: [&str; 13] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
    "Identifier",
    "Grade",
    "Last modified (grade)",
    "Feedback comments",
];
/// What Canvas has between the student's name and the section.
const CANVAS_IDS: [&str; 5] = [
    "id",
    "sisuserid",
    "sisloginid",
    "integrationid",
    "rootaccount",
];
const POINTS_POSSIBLE: &str = "pointspossible";
const END_OF_LINE: &str = "endoflineindicator";

#[derive(Clone, Copy, PartialEq)]
enum System {
    Canvas,
    Moodle,
    Brightspace,
    Blackboard,
    Other,
}

pub struct Post<'r> {
    roster: &'r Roster,
    system: System,
    /// The roster's, with any column that had to be added.
    sheet: Sheet,
    column: usize,
    is_new: bool,
    pub out_of: f64,
}

impl System {
    fn of(sheet: &Sheet) -> System {
        let has = |name| sheet.column(name).is_some();
        match Vec::from_iter(sheet.columns.iter().map(String::as_str))[..] {
            ["student", "id", ..] | ["lastname", "firstname", "id", ..]
                if has("section") || has("sisloginid") || has("sisuserid") =>
            {
                System::Canvas
            }
            _ if has("identifier") && has("grade") => System::Moodle,
            _ if has(END_OF_LINE) => System::Brightspace,
            _ if has("lastaccess")
                || sheet.header.iter().any(|cell| cell.contains("[Total Pts:")) =>
            {
                System::Blackboard
            }
            _ => System::Other,
        }
    }

    /// Why its importer would not take this sheet, whatever the marks.
    fn objection(self, sheet: &Sheet) -> Option<&'static str> {
        let mut cells = sheet.rows.iter().flat_map(|row| &row.cells);
        match self {
            System::Moodle if sheet.column("scale").is_some() => {
                Some("the assignment is marked on a scale, and not in points")
            }
            System::Moodle if sheet.column("lastmodifiedgrade").is_none() => {
                Some("Moodle needs the column \"Last modified (grade)\". Download it again")
            }
            System::Other if cells.any(|cell| squash(cell) == POINTS_POSSIBLE) => {
                Some("Canvas needs Student and ID as the first columns. Export it again")
            }
            _ => None,
        }
    }

    /// The title of the assignment that a column is for, if it is for one.
    fn title(self, header: &str) -> Option<&str> {
        let is_an_id = |rest: &str| {
            rest.strip_suffix(')')
                .is_some_and(|id| id.parse::<u64>().is_ok())
        };
        let split = match self {
            System::Canvas => header.rsplit_once(" (").filter(|(_, rest)| is_an_id(rest)),
            System::Brightspace => header.split_once(" Points Grade"),
            System::Blackboard => header
                .split_once(" [Total Pts: ")
                .filter(|(_, rest)| !rest.starts_with("up to")),
            System::Moodle | System::Other => None,
        };
        split.map(|(title, _)| title)
    }
}

impl<'r> Post<'r> {
    /// An error is the command's. Otherwise there is one, or else what is missing for one.
    pub fn new(
        roster: &'r Roster,
        name: Option<&str>,
        points: Option<f64>,
    ) -> Result<Result<Post<'r>, String>> {
        let system = System::of(&roster.sheet);
        let mut post = Post {
            roster,
            system,
            sheet: roster.sheet.clone(),
            column: 0,
            is_new: false,
            out_of: 100.0,
        };
        if let Some(reason) = system.objection(&post.sheet) {
            return Ok(Err(reason.to_owned()));
        }
        post.respell();
        let header = post.sheet.header.clone();
        let assignments = Vec::from_iter(
            header
                .iter()
                .enumerate()
                .filter_map(|(at, cell)| Some((at, system.title(cell)?))),
        );
        let titles = Vec::from_iter(
            assignments
                .iter()
                .map(|(at, _)| format!("{:?}", header[*at])),
        )
        .join(", ");
        let titles = if titles.is_empty() {
            "It has none"
        } else {
            &format!("It has {titles}")
        };
        let found = match (system, name, &assignments[..]) {
            (System::Moodle, ..) => post.sheet.column("grade"),
            (System::Other, ..) => post.sheet.column(&squash(name.unwrap_or("Mark"))),
            (_, None, [(only, _)]) => Some(*only),
            (_, None, _) => {
                let reason = format!("--column must name the roster's assignment. {titles}");
                return Ok(Err(reason));
            }
            (_, Some(name), _) => {
                let is_it = |text: &str| text.to_lowercase() == name.trim().to_lowercase();
                let fitting = assignments
                    .iter()
                    .filter(|(at, title)| is_it(title) || is_it(&header[*at]));
                match Vec::from_iter(fitting)[..] {
                    [(only, _)] => Some(*only),
                    [] if points.is_some() => header.iter().position(|cell| is_it(cell)),
                    [] => bail!(
                        "the roster has no assignment {name:?}. {titles}. To make a new one, give --points"
                    ),
                    _ => bail!(
                        "several of the roster's assignments are called {name:?}, so give the whole header. {titles}"
                    ),
                }
            }
        };
        let names_someone = |at: usize| Roster::columns().contains(&&*post.sheet.columns[at]);
        ensure!(
            !found.is_some_and(names_someone),
            "the column {:?} says who a student is, so marks cannot go there",
            name.unwrap_or_default()
        );
        let listed = found
            .and_then(|at| post.listed_points(at))
            .filter(|points| *points > 0.0);
        if let (System::Moodle, Some(listed), Some(points)) = (system, listed, points) {
            ensure!(
                points <= listed,
                "Moodle would skip every mark above the worksheet's maximum of {listed}, so --points cannot be {points}"
            );
        }
        let out_of = points
            .or(listed)
            .or((system == System::Other).then_some(100.0));
        post.out_of = out_of
            .context("the roster does not say what the assignment is worth, so give --points")?;
        post.is_new = found.is_none();
        post.column = found.unwrap_or_else(|| post.add(name.unwrap_or("Mark")));
        Ok(Ok(post))
    }

    /// Undoes what a spreadsheet may have done to the headers that the importer needs.
    fn respell(&mut self) {
        if matches!(self.system, System::Canvas | System::Moodle) {
            for (cell, column) in self.sheet.header.iter_mut().zip(&self.sheet.columns) {
                *cell = SPELLINGS
                    .into_iter()
                    .find(|it| squash(it) == *column)
                    .unwrap_or(cell)
                    .to_owned();
            }
        }
        if self.system == System::Canvas && self.sheet.column("section").is_none() {
            let last_id = self
                .sheet
                .columns
                .iter()
                .rposition(|column| CANVAS_IDS.contains(&&**column));
            self.insert(last_id.map_or(0, |at| at + 1), "Section".to_owned());
        }
    }

    fn listed_points(&self, at: usize) -> Option<f64> {
        let (rows, header) = (&self.sheet.rows, &self.sheet.header[at]);
        let after = |words: &str| header.split_once(words)?.1.split([' ', '>', ']']).next();
        let cell = match self.system {
            System::Canvas => rows
                .iter()
                .find(|row| squash(&row.cells[0]) == POINTS_POSSIBLE)
                .map(|row| &*row.cells[at]),
            System::Moodle => rows
                .iter()
                .find_map(|row| self.sheet.cell(row, &["maximumgrade"])),
            System::Brightspace => after("MaxPoints:"),
            System::Blackboard => after("[Total Pts: "),
            System::Other => None,
        };
        sheet::number(cell?).ok()
    }

    /// Adds a column for a new assignment, and returns its place.
    fn add(&mut self, name: &str) -> usize {
        let header = match self.system {
            System::Brightspace => {
                format!("{name} Points Grade <Numeric MaxPoints:{}>", self.out_of)
            }
            _ => name.to_owned(),
        };
        let at = self
            .sheet
            .column(END_OF_LINE)
            .unwrap_or(self.sheet.header.len());
        self.insert(at, header);
        at
    }

    fn insert(&mut self, at: usize, header: String) {
        self.sheet.columns.insert(at, squash(&header));
        self.sheet.header.insert(at, header);
        self.sheet
            .rows
            .iter_mut()
            .for_each(|row| row.cells.insert(at, String::new()));
    }

    /// Such as `"Lab 5 (55)", out of 20`.
    pub fn describe(&self) -> String {
        let new = if self.is_new { "the new column " } else { "" };
        format!(
            "{new}{:?}, out of {}",
            self.sheet.header[self.column], self.out_of
        )
    }

    /// The file, and the labels of those whose cell was left as it was.
    pub fn fill(&self, book: &Gradebook) -> Result<(Vec<u8>, Vec<String>)> {
        let (mut lines, mut left) = (vec![self.sheet.header.clone()], Vec::new());
        for (line, owner) in self.sheet.rows.iter().zip(&self.roster.owners) {
            let mut cells = line.cells.clone();
            let row = book
                .rows
                .iter()
                .find(|row| Some(&row.label) == owner.as_ref());
            let is_locked = self
                .sheet
                .cell(line, &["gradecanbechanged"])
                .is_some_and(|cell| squash(cell) == "no");
            let is_excused = ["ex", "excused", "na"].contains(&&*squash(&cells[self.column]));
            // Whoever handed nothing in here may have been given a mark by hand.
            let is_by_hand = |row: &Row| {
                row.from.is_none()
                    && !row.is_adjusted
                    && sheet::number(&cells[self.column]).is_ok_and(|mark| mark > 0.0)
            };
            match row {
                Some(row) if is_locked || is_excused || is_by_hand(row) => {
                    left.push(row.label.clone())
                }
                Some(row) => {
                    cells[self.column] = self.points(row.marks.percent);
                    if let Some(at) = self
                        .sheet
                        .column("feedbackcomments")
                        .filter(|_| row.from.is_some() || row.is_adjusted)
                        && !row.account.is_empty()
                    {
                        cells[at] = paragraphs(&row.account);
                    }
                }
                None if squash(&cells[0]) == POINTS_POSSIBLE
                    && sheet::number(&cells[self.column]).ok() != Some(self.out_of) =>
                {
                    cells[self.column] = self.out_of.to_string()
                }
                None => {}
            }
            lines.push(cells);
        }
        Ok((sheet::write(lines)?, left))
    }

    /// To the nearest hundredth, but that only full marks come to full marks.
    fn points(&self, percent: u64) -> String {
        let most = Marks::hundredths(self.out_of).saturating_sub(u64::from(percent < 10_000));
        Marks::text(most.min((percent as f64 * self.out_of / 100.0).round() as u64))
    }
}

/// Moodle takes a comment for HTML. What a spreadsheet could take for a formula is written as entities.
fn paragraphs(lines: &[String]) -> String {
    let entity = |c: char| match c {
        '&' | '<' | '>' | '"' | '=' | '+' | '-' | '@' => format!("&#{};", u32::from(c)),
        '\n' => "<br>".to_owned(),
        _ => c.to_string(),
    };
    lines
        .iter()
        .map(|line| format!("<p>{}</p>", String::from_iter(line.chars().map(entity))))
        .collect()
}

#[test]
fn a_sheet_that_its_importer_would_refuse_is_not_filled_in() {
    for (text, reason) in [
        (
            "ID,Student,Section,Lab (5)\n,Points Possible,,20\n4,Jo Doe,A,\n",
            "Student and ID",
        ),
        (
            "Identifier,Grade,Scale\nParticipant 5,,Good\n",
            "on a scale",
        ),
        ("Identifier,Grade\nParticipant 5,\n", "Last modified"),
    ] {
        let roster = Roster::parse(text).unwrap();
        let said = Post::new(&roster, None, None).unwrap().err().unwrap();
        assert!(said.contains(reason), "{said}");
    }
}
