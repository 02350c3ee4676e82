//! Lateness as the systems report it, and what it costs.

use std::str::FromStr;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use ui::count;

use super::sheet;

pub const DAY: u64 = 24 * 60 * 60;
/// How each unit's name begins, and its seconds.
const UNITS: [(&str, u64); 6] = [
    ("year", 365 * DAY),
    ("week", 7 * DAY),
    ("day", DAY),
    ("hour", 3600),
    ("min", 60),
    ("sec", 1),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lateness {
    Seconds(u64),
    /// Canvas says only that it is late.
    Unmeasured,
}

/// Per cent of full marks.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct LatePenalty {
    percent: f64,
    is_daily: bool,
}

/// The seconds in words such as `1 day 2 hours`, which may have others about them.
pub fn seconds(text: &str) -> Option<u64> {
    let text = text.to_lowercase();
    let words = Vec::from_iter(text.split_whitespace());
    let each = words.windows(2).filter_map(|pair| {
        let (_, unit) = UNITS.iter().find(|(name, _)| pair[1].starts_with(name))?;
        Some(
            (sheet::number(pair[0])
                .ok()
                .filter(|number| *number >= 0.0)?
                * *unit as f64) as u64,
        )
    });
    each.reduce(u64::saturating_add)
}

impl Lateness {
    /// From Moodle's `Submitted for grading - 1 day 2 hours late - Graded`.
    pub fn of_status(status: &str) -> Option<Lateness> {
        let is_it = |part: &&str| {
            part.split_whitespace()
                .any(|word| word.eq_ignore_ascii_case("late"))
        };
        let part = status.split(" - ").find(is_it)?;
        Some(seconds(part).map_or(Lateness::Unmeasured, Lateness::Seconds))
    }

    /// From Gradescope's `26:05:00`.
    pub fn of_clock(clock: &str) -> Result<Option<Lateness>> {
        let parts = Option::<Vec<u32>>::from_iter(clock.split(':').map(|part| part.parse().ok()));
        let parts = parts.filter(|parts| parts.len() == 3);
        let parts = parts.with_context(|| {
            format!("the lateness {clock:?} is not hours, minutes and seconds, such as 26:05:00")
        })?;
        let seconds = parts
            .into_iter()
            .fold(0, |sum, part| sum * 60 + u64::from(part));
        Ok((seconds > 0).then_some(Lateness::Seconds(seconds)))
    }

    /// What is left of it after an extension of this many seconds.
    pub fn less(self, extension: u64) -> Option<Lateness> {
        match self {
            Lateness::Seconds(seconds) if seconds > extension => {
                Some(Lateness::Seconds(seconds - extension))
            }
            Lateness::Unmeasured if extension == 0 => Some(self),
            _ => None,
        }
    }
}

impl std::fmt::Display for Lateness {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let &Lateness::Seconds(seconds) = self else {
            return write!(out, "late");
        };
        let minutes = seconds.div_ceil(60) as usize;
        let parts = [
            (minutes / 1440, "day"),
            (minutes / 60 % 24, "hour"),
            (minutes % 60, "minute"),
        ];
        let words = parts
            .into_iter()
            .filter(|(number, _)| *number > 0)
            .map(|(number, unit)| count(number, unit));
        write!(out, "{} late", Vec::from_iter(words).join(" "))
    }
}

impl LatePenalty {
    /// A day that has begun counts, and so does lateness that is not measured.
    pub fn percent(self, lateness: Lateness) -> f64 {
        match lateness {
            Lateness::Seconds(seconds) if self.is_daily => {
                self.percent * seconds.div_ceil(DAY) as f64
            }
            _ => self.percent,
        }
    }
}

impl FromStr for LatePenalty {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<LatePenalty> {
        let daily = text.strip_suffix("/day");
        Ok(LatePenalty {
            percent: sheet::percent(daily.unwrap_or(text))?,
            is_daily: daily.is_some(),
        })
    }
}

#[test]
fn each_day_that_has_begun_costs_unless_an_extension_covers_it() {
    let late = Lateness::of_status(
        "Submitted for grading - 1 day 2 hours late - Extension granted until: 5 March",
    )
    .unwrap();
    assert_eq!(Lateness::of_clock("26:00:00").unwrap(), Some(late));
    assert_eq!(late.to_string(), "1 day 2 hours late");
    let cost = |penalty: &str, extension| {
        late.less(extension)
            .map(|late| penalty.parse::<LatePenalty>().unwrap().percent(late))
    };
    assert_eq!(
        [
            cost("10", 0),
            cost("10%/day", 0),
            cost("10/day", DAY),
            cost("10/day", 2 * DAY)
        ],
        [Some(10.0), Some(20.0), Some(10.0), None]
    );
    assert_eq!(
        Lateness::of_status("No submission - Assignment is overdue by: 3 days"),
        None
    );
}
