//! Fitting a text into a window, by saying less of what matters least.

use crate::{DIM, paint, plain};

#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

/// What can be done without, from the first to go to the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spare {
    Aside,
    Totals,
    Gaps,
    Table,
    Detail,
    Input,
    Picture,
    Hint,
    Reason,
}

/// Some lines that belong together, and shorter ways to say them.
#[derive(Clone)]
pub struct Part {
    full: String,
    shorter: Vec<(Spare, String)>,
    is_pinned: bool,
}

/// A part as it stands: how many of its shorter forms are used, and how many lines it may have.
type Form = (usize, usize);

impl Part {
    pub fn new(text: impl Into<String>) -> Part {
        Part {
            full: text.into(),
            shorter: Vec::new(),
            is_pinned: false,
        }
    }

    /// One that is never cut off, though it may have shorter forms.
    pub fn pinned(text: impl Into<String>) -> Part {
        Part {
            is_pinned: true,
            ..Part::new(text)
        }
    }

    /// Adds a form that is shorter than those so far. It may be empty.
    pub fn or(mut self, spare: Spare, text: impl Into<String>) -> Part {
        self.shorter.push((spare, text.into()));
        self
    }

    fn text(&self, (used, lines): Form) -> String {
        let text = used
            .checked_sub(1)
            .map_or(&self.full, |at| &self.shorter[at].1);
        first_lines(text, lines)
    }
}

/// At most this many lines. If there were more, the last says so.
pub fn first_lines(text: &str, most: usize) -> String {
    match most.checked_sub(1) {
        _ if text.lines().count() <= most => text.to_owned(),
        None => String::new(),
        Some(kept) => {
            let kept = text.split_inclusive('\n').take(kept).collect::<String>();
            format!("{kept}{}  {}\n", anstyle::Reset, paint(DIM, "…"))
        }
    }
}

/// All of every part, with a blank line between two.
pub fn whole(parts: &[Part]) -> String {
    join(parts.iter().map(|part| part.full.clone()), true)
}

fn join(texts: impl Iterator<Item = String>, gaps: bool) -> String {
    let texts = Vec::from_iter(texts.filter(|text| !text.trim().is_empty()));
    texts.join(if gaps { "\n" } else { "" })
}

impl Window {
    /// How many rows a text takes, once the terminal has wrapped it.
    pub fn height(self, text: &str) -> usize {
        let plain = plain(text).replace('\t', "        ");
        let rows = |line| {
            textwrap::core::display_width(line)
                .div_ceil(self.columns.max(1))
                .max(1)
        };
        plain.lines().map(rows).sum()
    }

    /// As much of the parts as fits. If that is not all, `more` follows, to say how to see the rest.
    pub fn fit(self, parts: &[Part], more: &str) -> String {
        let all = whole(parts);
        if self.height(&all) <= self.rows {
            return all;
        }
        // A step is to a part's next form or, with no part, to having no blank lines.
        let mut steps = vec![(Spare::Gaps, None)];
        for (at, part) in parts.iter().enumerate() {
            steps.extend(part.shorter.iter().map(|(spare, _)| (*spare, Some(at))));
        }
        steps.sort_by_key(|(spare, _)| *spare);
        let mut layout = Layout {
            forms: vec![(0, usize::MAX); parts.len()],
            gaps: true,
        };
        let fits = |layout: &Layout| self.height(&(layout.text(parts) + more)) <= self.rows;
        let mut taken = 0;
        while taken < steps.len() && !fits(&layout) {
            layout = layout.stepped(steps[taken].1, true);
            taken += 1;
        }
        // The last step may have made room for what an earlier one took.
        for (_, part) in steps[..taken].iter().rev() {
            layout = Some(layout.stepped(*part, false))
                .filter(fits)
                .unwrap_or(layout);
        }
        while !fits(&layout) {
            let lines = |at: usize| {
                parts[at]
                    .text(layout.forms[at])
                    .lines()
                    .count()
                    .min(self.rows)
            };
            let loose = (0..parts.len()).filter(|&at| !parts[at].is_pinned && lines(at) > 0);
            let Some(tallest) = loose.max_by_key(|&at| lines(at)) else {
                break;
            };
            layout.forms[tallest].1 = lines(tallest) - 1;
        }
        layout.text(parts) + more
    }
}

#[derive(Clone)]
struct Layout {
    forms: Vec<Form>,
    gaps: bool,
}

impl Layout {
    fn stepped(&self, part: Option<usize>, shorter: bool) -> Layout {
        let mut next = self.clone();
        match part {
            Some(at) if shorter => next.forms[at].0 += 1,
            Some(at) => next.forms[at].0 -= 1,
            None => next.gaps = !shorter,
        }
        next
    }

    fn text(&self, parts: &[Part]) -> String {
        join(
            parts
                .iter()
                .zip(&self.forms)
                .map(|(part, form)| part.text(*form)),
            self.gaps,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(columns: usize, rows: usize) -> String {
        let parts = [
            Part::new("a\nb\nc\nd\n").or(Spare::Table, "a-d\n"),
            Part::new("aside\n").or(Spare::Aside, ""),
            Part::new("1\n2\n3\n4\n"),
            Part::pinned("next step\n"),
        ];
        plain(&Window { columns, rows }.fit(&parts, "+\n")).replace('\n', "|")
    }

    #[test]
    fn the_least_important_goes_first_and_comes_back_if_there_is_room() {
        assert_eq!(fitted(20, 13), "a|b|c|d||aside||1|2|3|4||next step|");
        assert_eq!(fitted(20, 12), "a|b|c|d||1|2|3|4||next step|+|");
        assert_eq!(fitted(20, 8), "a-d|aside|1|2|3|4|next step|+|");
    }

    #[test]
    fn a_wrapped_line_counts_twice_and_the_next_step_always_stays() {
        assert_eq!(fitted(5, 6), "a-d|1|  …|next step|+|");
        assert_eq!(fitted(20, 1), "next step|+|");
    }
}
