//! `test`: verdicts on some targets.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use course::fixtures;
use course::target::{self, Selected, Selection};
use engine::check::{Checker, ExerciseReport, ModuleReport};
use engine::sources::{Choice, Origin, Snapshot};
use engine::style::Review;
use engine::{Engine, stubs};
use harness::{Outcome, Verdict};
use ui::fit::Part;
use ui::machine;

use crate::progress;
use crate::report::human::{self, Lead};
use crate::report::style;
use crate::window::Display;

pub struct Options<'a> {
    pub targets: Vec<String>,
    pub solutions: bool,
    pub borrow: bool,
    pub fixtures: Vec<PathBuf>,
    pub case: Option<&'a str>,
    pub format: &'a str,
    pub full: bool,
}

pub fn run(engine: &Engine, options: &Options) -> Result<bool> {
    if options.format == "human" {
        let display = Display::new(options.full);
        let engine = &display.following(engine);
        let review = review_ahead(engine, options);
        let reports = verdicts(engine, options)?;
        let parts = for_people(engine, &reports)?;
        display.show(&parts);
        if let [report] = &reports[..]
            && let Some(pointers) = pointers(engine, report, review)
        {
            display.add(&parts, pointers);
        }
        return Ok(reports.iter().all(ModuleReport::passes));
    }
    let reports = verdicts(engine, options)?;
    let document = match options.format {
        "json" => machine::json(engine.language.name(), &reports)?,
        _ => machine::junit(&reports),
    };
    // Stdout is the document's alone. A reader that has gone is no error.
    let mut told = BTreeSet::new();
    for report in &reports {
        let warnings = report
            .warnings
            .iter()
            .map(|warning| warning.rendered.clone());
        let said = warnings.chain(report.errors.iter().map(ui::errors::in_full));
        said.filter(|text| told.insert(text.clone()))
            .for_each(|text| ui::tell(&text));
    }
    let _ = std::io::stdout().write_all(document.as_bytes());
    Ok(reports.iter().all(ModuleReport::passes))
}

/// Starts the linter beside the build if the target is one module's, and all written, so that a pass need not wait for it.
fn review_ahead(engine: &Engine, options: &Options) -> Option<Review> {
    let course = &engine.course;
    let selections = target::resolve_or_all(course, &options.targets).ok()?;
    let ([selection], false) = (&selections[..], options.solutions) else {
        return None;
    };
    let choice = Choice::student(course, selection.module, options.borrow);
    let chain = Snapshot::default().chain(engine, selection.module, &choice);
    let (chain, mut exercises) = (chain.ok()?, selection.exercises.iter());
    let texts = || chain.last().into_iter().flat_map(|own| own.files.values());
    let has_a_stub = exercises.any(|Selected { exercise, required }| {
        let mut labels = exercise.functions().map(|it| stubs::label(exercise, it));
        *required && labels.any(|label| texts().any(|text| text.contains(&format!("\"{label}\""))))
    });
    (!has_a_stub).then(|| Review::start(engine, &chain, || {}))
}

/// What there is to say of the style of a report that passes.
fn pointers(engine: &Engine, report: &ModuleReport, ahead: Option<Review>) -> Option<Part> {
    if !report.passes() {
        return None;
    }
    let ahead = ahead.filter(|review| review.is_of(&report.chain));
    let review = ahead.unwrap_or_else(|| Review::start(engine, &report.chain, || {}));
    let passed = Vec::from_iter(report.passed());
    style::part(engine, report.sources(), &passed, &review.finish())
}

/// The human report.
pub fn for_people(engine: &Engine, reports: &[ModuleReport]) -> Result<Vec<Part>> {
    let suspect = match Lead::of(reports) {
        Some(Lead::Exercise(report, exercise)) => suspect(engine, report, exercise)?,
        _ => None,
    };
    Ok(human::render(engine, reports, suspect))
}

/// An earlier exercise of the student's, outside the report, that fails and may explain this failure.
fn suspect<'c>(
    engine: &'c Engine,
    report: &ModuleReport<'c>,
    lead: &ExerciseReport,
) -> Result<Option<&'c str>> {
    let first = lead.verdicts.iter().find_map(Verdict::failure);
    if first.is_none_or(|failure| failure.mistake.is_some()) {
        return Ok(None);
    }
    let mut modules = engine.course.prerequisites(report.module);
    modules.extend((!report.whole).then_some(report.module));
    if report.chain.iter().any(|sources| sources.is_solution()) {
        return Ok(None);
    }
    let standings = progress::survey(engine, &mut Checker::for_summary(engine)?, &modules)?;
    let exercises = standings
        .iter()
        .flat_map(|standing| &standing.report)
        .flat_map(|report| &report.exercises);
    let mut earlier = exercises.take_while(|earlier| earlier.exercise.id != lead.exercise.id);
    let failing = earlier.find(|earlier| earlier.required && earlier.outcome() == Outcome::Failed);
    Ok(failing.map(|earlier| earlier.exercise.id.as_str()))
}

fn verdicts<'c>(engine: &'c Engine, options: &Options) -> Result<Vec<ModuleReport<'c>>> {
    let course = &engine.course;
    let mut checker = Checker::new(engine)?;
    let mut selections = if options.targets.is_empty() && !options.solutions {
        let current = progress::first_unfinished(engine, &mut checker, &[], options.borrow, None)?;
        if options.fixtures.is_empty() && options.case.is_none() {
            return Ok(vec![current]);
        }
        vec![Selection::whole(current.module)]
    } else {
        target::resolve_or_all(course, &options.targets)?
    };
    if options.solutions && options.targets.is_empty() {
        selections.retain(|selection| course.has_solution(selection.module));
    }
    for folder in &options.fixtures {
        checker
            .extra
            .extend(fixtures::load_for(course, folder, &selections)?);
    }
    if let Some(text) = options.case {
        narrow(&checker, &mut selections, text)?;
        checker.filter = Some(text.to_owned());
    }
    let choice = |selection: &Selection| match options.solutions {
        true => Choice::all(Origin::Solution),
        false => Choice::student(course, selection.module, options.borrow),
    };
    checker.check(
        &selections
            .into_iter()
            .map(|selection| (selection.clone(), choice(&selection)))
            .collect::<Vec<_>>(),
    )
}

/// Keeps the exercises that have a case whose name contains `text`.
fn narrow<'c>(
    checker: &Checker<'c>,
    selections: &mut Vec<Selection<'c>>,
    text: &str,
) -> Result<()> {
    let mut names = Vec::new();
    for selection in selections.iter_mut() {
        let cases = checker.cases(selection)?;
        let mut matching = cases
            .iter()
            .map(|(_, cases)| cases.iter().any(|case| case.name.contains(text)));
        selection
            .exercises
            .retain(|_| matching.next() == Some(true));
        names.extend(
            cases
                .into_iter()
                .flat_map(|(_, cases)| cases)
                .map(|case| case.name),
        );
    }
    selections.retain(|selection| !selection.exercises.is_empty());
    let guess = || course::suggestion(text, names.iter().map(String::as_str));
    ensure!(
        !selections.is_empty(),
        "no case of this target has {text:?} in its name.{}",
        guess()
    );
    Ok(())
}
