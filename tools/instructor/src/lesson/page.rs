//! A page of Markdown, as prose, fenced code and generated regions.

use crate::finding::{Finding, finding};

const OPEN: &str = "<!-- generated: ";
const END: &str = "<!-- end -->";
const FENCE: &str = "```";

pub struct Page<'t> {
    pub file: String,
    /// Each with the number of its first line.
    pub parts: Vec<(usize, Part<'t>)>,
}

pub enum Part<'t> {
    /// One line.
    Prose(&'t str),
    /// All of its lines, the two fences included.
    Code {
        language: &'t str,
        lines: Vec<&'t str>,
    },
    Region {
        directive: &'t str,
        lines: Vec<&'t str>,
    },
}

impl<'t> Page<'t> {
    pub fn parse(file: &str, text: &'t str) -> Result<Page<'t>, Finding> {
        let mut page = Page {
            file: file.to_owned(),
            parts: Vec::new(),
        };
        let mut lines = (1..).zip(text.lines());
        while let Some((number, line)) = lines.next() {
            let mut through = |end: &str| {
                let mut taken = vec![line];
                for (_, next) in lines
                    .by_ref()
                    .take_while(|(_, next)| !next.starts_with(OPEN))
                {
                    taken.push(next);
                    if next.trim() == end {
                        return Ok(taken);
                    }
                }
                Err(finding(
                    page.at(number),
                    "what begins here never ends",
                    format!("close it with {end} on a line of its own"),
                ))
            };
            let part = match (
                line.trim_start().strip_prefix(FENCE),
                line.strip_prefix(OPEN),
            ) {
                (Some(language), _) => Part::Code {
                    language: language.trim(),
                    lines: through(FENCE)?,
                },
                (_, Some(rest)) => Part::Region {
                    directive: rest.trim_end().trim_end_matches("-->").trim(),
                    lines: through(END)?,
                },
                _ => Part::Prose(line),
            };
            page.parts.push((number, part));
        }
        Ok(page)
    }

    pub fn at(&self, line: usize) -> String {
        format!("{}:{line}", self.file)
    }
}

/// A region's lines, with this text between its markers.
pub fn region(directive: &str, text: &str) -> String {
    format!("{OPEN}{directive} -->\n\n{}\n\n{END}", text.trim_end())
}

pub fn fenced(language: &str, code: &str) -> String {
    format!("{FENCE}{language}\n{}\n{FENCE}", code.trim_end())
}
