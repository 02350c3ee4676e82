//! `report.html`: the class on one page, which needs no other file and has no script.

use course::Exercise;
use grader::{Kind, Marks};
use html_escape::encode_safe;
use ui::{count, inert};

use crate::grade::gradebook::{Gradebook, Row};
use crate::grade::marked::{Marked, Standing};
use crate::grade::trouble::Trouble;

const MOST_LISTED: usize = 6;
/// A mark below this, in hundredths, is a reason to look at someone.
const LOW: u64 = 5000;
/// So is a note of these kinds. The gravest come first.
const WORRIES: [Kind; 11] = [
    Kind::Unknown,
    Kind::Refused,
    Kind::Empty,
    Kind::Alike,
    Kind::Hidden,
    Kind::Outside,
    Kind::Impure,
    Kind::Missing,
    Kind::Twice,
    Kind::Layout,
    Kind::TimedOut,
];

pub struct Page<'a> {
    pub title: &'a str,
    pub book: &'a Gradebook<'a>,
    pub marked: &'a [Marked],
    pub exercises: &'a [&'a Exercise],
    pub trouble: &'a Trouble<'a>,
    /// The name of each row's feedback, less its ending.
    pub files: &'a [String],
}

fn text(words: &str) -> String {
    encode_safe(&inert(words)).into_owned()
}

/// The same for the course's own prose, which has code between backticks.
fn prose(words: &str) -> String {
    let part = |(at, part): (usize, &str)| match at % 2 {
        0 => text(part),
        _ => format!("<code>{}</code>", text(part)),
    };
    words.split('`').enumerate().map(part).collect()
}

fn or_none(list: String, tag: &str) -> String {
    match list.is_empty() {
        true => "<p class=\"quiet\">None.</p>".to_owned(),
        false => format!("<{tag}>\n{list}</{tag}>"),
    }
}

impl Page<'_> {
    pub fn render(&self) -> String {
        let rows = &self.book.rows;
        let handed = rows.iter().filter(|row| row.from.is_some()).count();
        let full = rows
            .iter()
            .filter(|row| row.marks.percent == 10_000)
            .count();
        let slips = |mistakes| {
            let each = self.trouble.slips(mistakes).take(MOST_LISTED);
            self.bars(each.map(|(slip, number)| {
                (
                    *number,
                    format!("{} {}", slip.exercise, slip.name),
                    slip.about.clone(),
                )
            }))
        };
        let hurdles = self.trouble.hurdles.iter().take(MOST_LISTED);
        format!(
            include_str!("../../../templates/report.html"),
            style = include_str!("../../../templates/report.css"),
            title = text(self.title),
            lead = format_args!(
                "{}. {handed} handed in, {full} with full marks. The median is {}%.",
                count(rows.len(), "student"),
                Marks::text(self.book.median())
            ),
            spread = self.spread(),
            hurdles = self.bars(hurdles.map(|it| (
                it.total(),
                format!("{} {}", it.exercise.id, it.exercise.title),
                it.reasons()
            ))),
            mistakes = slips(true),
            cases = slips(false),
            worries = self.worries(),
            columns = String::from_iter(self.exercises.iter().map(|it| format!(
                "<th scope=\"col\" title=\"{}\">{}</th>",
                text(&it.title),
                text(&it.id)
            ))),
            rows = String::from_iter((0..rows.len()).map(|at| self.line(at))),
        )
    }

    fn spread(&self) -> String {
        let mut bins = [0_usize; 11];
        self.book
            .rows
            .iter()
            .for_each(|row| bins[(row.marks.percent as usize / 1000).min(10)] += 1);
        let tallest = bins.into_iter().max().unwrap_or(0).max(1);
        let bar = |(at, number): (usize, usize)| {
            let label = if at == 10 {
                "100".to_owned()
            } else {
                format!("{}+", 10 * at)
            };
            format!(
                "<li><b>{number}</b><i style=\"height:{}px\"></i>{label}</li>",
                120 * number / tallest
            )
        };
        bins.into_iter().enumerate().map(bar).collect()
    }

    /// Each has a number of submissions, a name and a sentence.
    fn bars(&self, items: impl Iterator<Item = (usize, String, String)>) -> String {
        let all = self.book.counted().len().max(1);
        let bar = |(number, name, about): (usize, String, String)| {
            format!(
                "<li><b>{number}</b><div>{}<i style=\"width:{}%\"></i><span class=\"quiet\">{}</span></div></li>\n",
                text(&name),
                100 * number / all,
                prose(&about)
            )
        };
        or_none(items.map(bar).collect(), "ol")
    }

    /// A fold for each kind of worry.
    fn worries(&self) -> String {
        let fold = |heading: &str, reasons: &dyn Fn(&Row) -> Vec<String>| {
            let each = self.book.rows.iter().enumerate().filter_map(|(at, row)| {
                let reasons = Some(reasons(row)).filter(|reasons| !reasons.is_empty())?;
                Some(format!(
                    "<li>{}: {}</li>\n",
                    self.link(at),
                    prose(&reasons.join("; "))
                ))
            });
            match Vec::from_iter(each) {
                lines if lines.is_empty() => String::new(),
                lines => {
                    let open = if lines.len() <= MOST_LISTED {
                        " open"
                    } else {
                        ""
                    };
                    format!(
                        "<details{open}><summary>{heading} ({})</summary><ul>{}</ul></details>\n",
                        lines.len(),
                        lines.concat()
                    )
                }
            }
        };
        let noted = WORRIES.map(|kind| {
            fold(kind.name(), &|row| {
                row.notes
                    .iter()
                    .filter(|note| note.kind == kind)
                    .map(|note| note.text.clone())
                    .collect()
            })
        });
        let low = fold("under half marks", &|row| {
            Vec::from_iter(
                (row.from.is_some() && row.marks.percent < LOW)
                    .then(|| format!("{}%", Marks::text(row.marks.percent))),
            )
        });
        or_none(noted.concat() + &low, "div")
    }

    fn link(&self, at: usize) -> String {
        let row = &self.book.rows[at];
        let name = row
            .student
            .and_then(|student| student.name.as_deref())
            .filter(|name| name.to_lowercase() != row.label);
        let name = name.map(|name| format!(" <span class=\"quiet\">{}</span>", text(name)));
        let label = format!(
            "<a href=\"feedback/{}.txt\">{}</a>",
            text(&self.files[at]),
            text(&row.label)
        );
        format!("<bdi>{label}{}</bdi>", name.unwrap_or_default())
    }

    fn line(&self, at: usize) -> String {
        let row = &self.book.rows[at];
        let cells = self
            .exercises
            .iter()
            .zip(&row.marks.points)
            .enumerate()
            .map(|(column, (exercise, &points))| {
                let by_points = if points >= Marks::hundredths(exercise.weight) {
                    Standing::Passed
                } else {
                    Standing::Wrong
                };
                let standing = row.from.map_or(Standing::Absent, |from| {
                    self.marked[from]
                        .standings
                        .get(column)
                        .copied()
                        .unwrap_or(by_points)
                });
                let (class, sign) = match standing {
                    Standing::Passed => ("passed", "✓".to_owned()),
                    Standing::Wrong => ("wrong", Marks::text(points)),
                    Standing::Broken => ("broken", "!".to_owned()),
                    Standing::Todo => ("todo", "·".to_owned()),
                    Standing::Blocked => ("blocked", "○".to_owned()),
                    Standing::Absent => ("absent", "–".to_owned()),
                };
                format!(
                    "<td class=\"{class}\" title=\"{}: {}\">{sign}</td>",
                    text(&exercise.id),
                    standing.name()
                )
            });
        format!(
            "<tr><th scope=\"row\">{}</th><td class=\"mark\">{}</td>{}</tr>\n",
            self.link(at),
            Marks::text(row.marks.percent),
            String::from_iter(cells)
        )
    }
}
