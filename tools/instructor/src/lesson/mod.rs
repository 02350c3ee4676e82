//! Keeping the lessons true: their generated parts, their examples and their references.

mod examples;
mod page;
mod references;
mod regions;

use std::path::PathBuf;

use anyhow::Result;
use course::{Course, Module, files, fixtures, target};

use crate::finding::{Finding, finding};
use engine::Engine;
use page::{Page, Part};

/// `lessons`: brings the generated parts up to date, and checks the rest.
pub fn run(engine: &Engine, targets: &[String]) -> Result<bool> {
    let selections = target::resolve_or_all(&engine.course, targets)?;
    let findings = check(
        engine,
        &Vec::from_iter(selections.iter().map(|selection| selection.module)),
        true,
    )?;
    let listed: String = findings.iter().map(ToString::to_string).collect();
    let found = ui::count(findings.len(), "finding");
    ui::print(&format!(
        "{listed}The generated parts are up to date. {found}.\n"
    ));
    Ok(findings.is_empty())
}

/// What is wrong with these modules' lessons. With `write`, their generated parts are first brought up to date.
///
/// The pages that belong to no module are taken along with the first one.
pub fn check(engine: &Engine, modules: &[&Module], write: bool) -> Result<Vec<Finding>> {
    let course = &engine.course;
    let cases = fixtures::load(course, &fixtures::own_files(course)?)?;
    let mut findings = Vec::new();
    for (path, module) in pages(course, modules)? {
        let file = course.show(&path);
        let Ok(text) = files::read(&path) else {
            findings.push(finding(
                file,
                "the module has no lesson that can be read",
                "write one; docs/authoring.md gives its form",
            ));
            continue;
        };
        let page = match Page::parse(&file, &text) {
            Ok(page) => page,
            Err(fault) => {
                findings.push(fault);
                continue;
            }
        };
        let outputs = examples::run(
            engine,
            module.unwrap_or(&course.modules[0]),
            &page,
            &mut findings,
        )?;
        let source = regions::Material {
            engine,
            course,
            module,
            cases: &cases,
            outputs: &outputs,
        };
        let fresh = regions::fill(&source, &page, &mut findings);
        if write {
            files::write(&path, fresh)?;
        } else if fresh != text {
            let line = text
                .lines()
                .zip(fresh.lines())
                .take_while(|(old, new)| old == new)
                .count()
                + 1;
            let mend = format!(
                "cargo xtask lessons {}",
                module.unwrap_or(&course.modules[0]).id
            );
            findings.push(finding(
                page.at(line),
                "a generated part is out of date",
                mend,
            ));
        }
        findings.extend(references::check(course, &cases, &path, &page));
        findings.extend(
            module
                .into_iter()
                .flat_map(|module| missing_regions(module, &page)),
        );
    }
    Ok(findings)
}

fn pages<'c>(
    course: &Course,
    modules: &[&'c Module],
) -> Result<Vec<(PathBuf, Option<&'c Module>)>> {
    let mut pages = Vec::new();
    if modules
        .iter()
        .any(|module| module.id == course.modules[0].id)
    {
        let is_loose = |path: &PathBuf| {
            !course
                .modules
                .iter()
                .any(|module| path.starts_with(course.folder(module)))
        };
        pages.extend(
            files::list_with("md", &course.root.join("modules"))?
                .into_iter()
                .filter(is_loose)
                .map(|path| (path, None)),
        );
    }
    pages.extend(
        modules
            .iter()
            .map(|&module| (course.lesson(module), Some(module))),
    );
    Ok(pages)
}

fn missing_regions(module: &Module, page: &Page) -> Vec<Finding> {
    let each = module
        .exercises
        .iter()
        .flat_map(|exercise| ["exercise", "help"].map(|kind| format!("{kind} {}", exercise.id)));
    let has = |wanted: &String| {
        page.parts
            .iter()
            .any(|(_, part)| matches!(part, Part::Region { directive, .. } if directive == wanted))
    };
    let missing = each
        .chain(["header".to_owned()])
        .filter(|wanted| !has(wanted));
    missing
        .map(|wanted| {
            finding(
                &page.file,
                format!("the lesson lacks its `{wanted}`"),
                format!("add <!-- generated: {wanted} --> and <!-- end --> on two lines"),
            )
        })
        .collect()
}
