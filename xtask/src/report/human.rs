//! What a report has, in order, and what it can do without. Its last lines say what to do next.

use engine::Engine;
use engine::check::{ExerciseReport, ModuleReport, blame};
use engine::recover::CompileError;
use harness::{Outcome, Verdict};
use ui::fit::{Part, Spare};
use ui::picture::Painter;
use ui::{DIM, YELLOW, command, count, errors, failure, inert, mark, paint, wrap};

use super::{next, table};

/// How many cases, besides the leading failure, have their output shown.
const MOST_PRINTERS: usize = 3;
/// How many other failing cases are named, and how many functions that may be the cause.
const MOST_NAMES: usize = 8;
const MOST_CALLEES: usize = 4;

/// What a report leads with.
#[derive(Clone, Copy)]
pub enum Lead<'r, 'c> {
    Error(&'r ModuleReport<'c>, &'r CompileError),
    Exercise(&'r ModuleReport<'c>, &'r ExerciseReport<'c>),
}

impl<'r, 'c> Lead<'r, 'c> {
    /// A compile error that is in the way. Otherwise a required exercise before an optional one, and a failure before what is to do.
    pub fn of(reports: &'r [ModuleReport<'c>]) -> Option<Self> {
        let error = reports
            .iter()
            .find_map(|report| Some(Lead::Error(report, report.first_error()?)));
        let all = reports.iter().flat_map(|report| {
            report
                .exercises
                .iter()
                .map(move |exercise| (report, exercise))
        });
        let ranked = all.filter_map(|(report, exercise)| {
            let rank = match exercise.outcome() {
                Outcome::Failed => 0,
                Outcome::Todo | Outcome::Blocked if exercise.required => 1,
                _ => return None,
            };
            Some(((!exercise.required, rank), Lead::Exercise(report, exercise)))
        });
        error.or_else(|| ranked.min_by_key(|(rank, _)| *rank).map(|(_, lead)| lead))
    }

    pub fn report(self) -> &'r ModuleReport<'c> {
        let (Lead::Error(report, _) | Lead::Exercise(report, _)) = self;
        report
    }

    /// The id of the exercise that it is about.
    pub fn exercise(self) -> Option<&'r str> {
        match self {
            Lead::Error(_, error) => error.exercise(),
            Lead::Exercise(_, report) => Some(&report.exercise.id),
        }
    }

    /// The failed case to show.
    pub fn verdict(self) -> Option<&'r Verdict> {
        let Lead::Exercise(_, exercise) = self else {
            return None;
        };
        exercise
            .verdicts
            .iter()
            .find(|verdict| verdict.failure().is_some())
    }
}

/// The whole report. `suspect` is an earlier exercise that fails too.
pub fn render(engine: &Engine, reports: &[ModuleReport], suspect: Option<&str>) -> Vec<Part> {
    let (course, lead) = (&*engine.course, Lead::of(reports));
    let shown = lead.and_then(Lead::verdict);
    let mut parts = Vec::from_iter(reports.iter().filter_map(warnings));
    parts.extend(table::parts(engine, reports, lead));
    parts.extend(output_of_others(reports, shown));
    let done = reports
        .iter()
        .filter(|report| report.whole && report.passes());
    parts.extend(done.filter_map(advice));
    if let Some((lead, verdict)) = lead.zip(shown) {
        parts.extend(failure::parts(
            &Painter::new(course, lead.report().module),
            verdict,
        ));
        parts.extend(other_failures(lead));
        parts.extend(other_causes(engine, lead, verdict).filter(|_| suspect.is_none()));
    }
    parts.push(compile_errors(reports, lead));
    let doubt = suspect.map(|id| {
        let test = command(format!("test {id}"));
        wrap(
            &format!("The earlier {id} fails too, and may be the cause: {test}"),
            "",
        )
    });
    parts.push(next::part(engine, reports, lead, doubt));
    parts
}

/// A report with one more part, before the one that says what to do next.
pub fn before_the_end(parts: &[Part], late: Part) -> Vec<Part> {
    let (body, end) = parts.split_at(parts.len().saturating_sub(1));
    [body, &[late], end].concat()
}

fn other_failures(lead: Lead) -> Option<Part> {
    let Lead::Exercise(_, exercise) = lead else {
        return None;
    };
    let failed = exercise.verdicts.iter().filter(|it| it.failure().is_some());
    let names = Vec::from_iter(failed.skip(1).map(|verdict| verdict.name.as_str()));
    let part = Part::new(failure::others(&names, MOST_NAMES));
    Some(
        part.or(Spare::Totals, failure::others(&names, 2))
            .or(Spare::Input, ""),
    )
}

/// The earlier functions that the failing one builds on, unless the cause is known to be in that one.
fn other_causes(engine: &Engine, lead: Lead, verdict: &Verdict) -> Option<Part> {
    let Lead::Exercise(report, ExerciseReport { exercise, .. }) = lead else {
        return None;
    };
    let is_known = verdict.failure()?.mistake.is_some()
        || blame::panic(engine, report.sources(), exercise, verdict).is_some();
    let function = blame::function(exercise, verdict).filter(|_| !is_known)?;
    let callees = blame::callees(engine, &report.chain, function);
    let names = callees.iter().take(MOST_CALLEES);
    let names = Vec::from_iter(names.map(|callee| format!("`{}`", callee.path)));
    let text = format!(
        "If `{}` looks right, the cause may be in what it uses: {}. No function's own cases try everything.",
        function.path,
        names.join(", ")
    );
    (!names.is_empty()).then(|| Part::new(wrap(&text, "  ")).or(Spare::Input, ""))
}

/// A compile error by itself, while the verdicts are still to come.
pub fn early(error: &CompileError) -> Vec<Part> {
    let waiting = paint(DIM, "Checking the other exercises…");
    vec![
        errors::part(&[error]),
        Part::pinned(format!("{}{waiting}\n", next::mend(error))),
    ]
}

/// The error that leads and the others after it, or else a line for each module that has one.
fn compile_errors(reports: &[ModuleReport], lead: Option<Lead>) -> Part {
    let mut all: Vec<&CompileError> = Vec::new();
    let first = match lead {
        Some(Lead::Error(_, error)) => Some(error),
        _ => None,
    };
    for error in first
        .into_iter()
        .chain(reports.iter().flat_map(|report| &report.errors))
    {
        if all
            .iter()
            .all(|known| known.diagnostic.rendered != error.diagnostic.rendered)
        {
            all.push(error);
        }
    }
    if first.is_some() {
        return errors::part(&all);
    }
    all.dedup_by_key(|error| &error.module);
    let note = |error: &&CompileError| {
        let text = format!(
            "{} does not compile, though nothing here needs that part: {}",
            error.module,
            inert(&error.to_string())
        );
        wrap(&text, "")
    };
    Part::new(String::from_iter(all.iter().map(note))).or(Spare::Input, "")
}

fn warnings(report: &ModuleReport) -> Option<Part> {
    let place = report
        .warnings
        .first()?
        .places
        .first()
        .map(|place| format!(", from {place}"));
    let brief = format!(
        "{}{}",
        count(report.warnings.len(), "warning"),
        place.unwrap_or_default()
    );
    let all = String::from_iter(report.warnings.iter().map(|warning| &*warning.rendered));
    let all = Part::new(format!("{}\n", all.trim_end()));
    Some(
        all.or(Spare::Aside, wrap(&paint(YELLOW, brief), ""))
            .or(Spare::Detail, ""),
    )
}

fn output_of_others(reports: &[ModuleReport], shown: Option<&Verdict>) -> Vec<Part> {
    let others = reports
        .iter()
        .flat_map(ModuleReport::verdicts)
        .filter(|verdict| shown.is_none_or(|shown| !std::ptr::eq(shown, *verdict)));
    let printers: Vec<_> = others
        .filter_map(|verdict| Some((verdict, verdict.printed.as_ref()?)))
        .collect();
    // A failure's own output is what its reader wants, so the rest is then only counted.
    let most = if shown.is_some_and(|shown| shown.printed.is_some()) {
        0
    } else {
        MOST_PRINTERS
    };
    let each = printers
        .iter()
        .take(most)
        .enumerate()
        .map(|(at, (verdict, printed))| {
            let text = format!(
                "{} {}\n{}",
                mark(verdict.outcome()),
                inert(&verdict.name),
                failure::printed(printed)
            );
            match at {
                0 if shown.is_none() => Part::new(text),
                _ => Part::new(text).or(Spare::Aside, ""),
            }
        });
    let rest = (printers.len() > most).then(|| {
        let text = format!(
            "{} printed too. --case NAME shows one.",
            count(printers.len() - most, "other case")
        );
        Part::new(wrap(&paint(DIM, text), "")).or(Spare::Detail, "")
    });
    each.chain(rest).collect()
}

fn advice(report: &ModuleReport) -> Option<Part> {
    let each = report.impurities.iter().map(|impure| {
        let reason = wrap(
            &format!("`{}` is impure: {}.", impure.what, impure.reason),
            "    ",
        );
        format!("  {}:{}\n{reason}", impure.file, impure.line)
    });
    let each: Vec<String> = each.collect();
    let heading = format!(
        "{} {} passes, but is not pure yet.\n",
        paint(YELLOW, "Advice:"),
        report.module.id
    );
    let first = heading.clone() + each.first()?;
    Some(Part::new(heading + &each.concat()).or(Spare::Detail, first))
}
