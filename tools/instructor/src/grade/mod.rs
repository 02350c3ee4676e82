//! `grade`: marks a folder of submissions.

mod gradebook;
mod output;
mod roster;
mod sandbox;
mod trouble;
mod upload;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use course::cases::Case;
use course::target::{self, Selection};
use course::{files, fixtures};
use engine::Engine;
use engine::builds::Builds;
use engine::check::{Checker, ModuleReport};
use engine::parallel::{cores, on_threads};
use engine::sources::{Choice, Origin};
use grader::{Grader, Kind, Load, Marks, Note, Rules, Submission};
use harness::Outcome;
use ui::{count, inert};

use gradebook::{Gradebook, Marked};
use output::Output;
use roster::Roster;
use sandbox::Bubblewrap;
use trouble::Trouble;

#[derive(Args)]
pub struct Options {
    /// A folder in which each sub-folder or zip archive is a submission
    dir: PathBuf,
    #[command(flatten)]
    assignment: Assignment,
    /// Where to write the gradebook and the feedback
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A class list as CSV, to match the submissions with
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// How many submissions to mark at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<std::num::NonZeroUsize>,
    /// Do without bubblewrap, even if it is there
    #[arg(long)]
    no_sandbox: bool,
}

/// What is marked, and how.
#[derive(Args)]
pub struct Assignment {
    /// A module (M10), an exercise (10.6) or a track (core) [default: all]
    pub target: Vec<String>,
    /// Also run the hidden cases in this folder and its sub-folders
    #[arg(long, value_name = "DIR")]
    pub fixtures: Vec<PathBuf>,
    #[command(flatten)]
    pub rules: Rules,
}

pub fn run(engine: &Engine, options: &Options) -> Result<bool> {
    let roster = options.roster.as_deref().map(Roster::read).transpose()?;
    let (entries, ignored) = entries(options)?;
    let output = Output::prepare(&options.out)?;
    let secrets = [&options.dir, &options.out]
        .into_iter()
        .chain(&options.roster)
        .map(PathBuf::as_path);
    let grader = options
        .assignment
        .grader(engine, secrets.collect(), options.no_sandbox)?;

    let (trouble, done) = (Mutex::new(Trouble::default()), AtomicUsize::new(0));
    let mark = |index: usize, load: Load| {
        let name = entries[index]
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let submission = Submission::read(engine, &entries[index]);
        let graded = grader
            .grade(&submission, load)
            .with_context(|| format!("cannot mark {name}"))?;
        if graded.timed_out && load == Load::Busy {
            return Ok(None);
        }
        output.keep(index, &engine.course, &submission, &graded, grader.rules)?;
        trouble
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
            .add(&graded);
        let marks = graded.marks(grader.rules);
        let number = done.fetch_add(1, Ordering::Relaxed) + 1;
        eprintln!(
            "[{number}/{}] {}: {}%",
            entries.len(),
            inert(&name),
            Marks::text(marks.percent)
        );
        Ok(Some(Marked {
            name,
            has_work: !submission.modules.is_empty(),
            authors: submission.authors,
            marks,
            notes: graded.notes,
        }))
    };
    let jobs = options.jobs.map_or_else(cores, usize::from);
    let first = on_threads(jobs, &entries, |_, index, _| mark(index, Load::Busy))?;
    let slow = first.iter().filter(|marked| marked.is_none()).count();
    if slow > 0 {
        eprintln!(
            "{} ran out of time. Each is tried once more, alone.",
            count(slow, "submission")
        );
    }
    let mut marked = Vec::new();
    for (index, result) in first.into_iter().enumerate() {
        marked.extend(match result {
            None => mark(index, Load::Quiet)?,
            settled => settled,
        });
    }

    let selected = grader
        .targets
        .iter()
        .flat_map(|target| &target.selection.exercises);
    let columns: Vec<&str> = selected
        .map(|selected| selected.exercise.id.as_str())
        .collect();
    let mut book = Gradebook::new(&marked, roster.as_ref(), columns.len());
    book.notes.extend(ignored.into_iter().map(|name| {
        (
            name,
            Note::new(Kind::Ignored, "it is neither a folder nor a zip archive"),
        )
    }));
    let trouble = trouble
        .into_inner()
        .unwrap_or_else(|poisoned| poisoned.into_inner());
    output.finish(&columns, &book, &trouble)?;
    ui::print(&format!(
        "{}{}\nThe gradebook is {}.\n",
        book.summary(),
        trouble.summary(),
        options.out.join(output::GRADES).display()
    ));
    Ok(true)
}

/// The submissions, and the names of the files that are none.
fn entries(options: &Options) -> Result<(Vec<PathBuf>, Vec<String>)> {
    let dir = &options.dir;
    ensure!(
        !dir.is_file(),
        "{} is a file. Unpack it, and name the folder that holds the submissions",
        dir.display()
    );
    let listing = std::fs::read_dir(dir)
        .with_context(|| format!("cannot read the folder {}", dir.display()))?;
    let ours = [&options.out]
        .into_iter()
        .chain(&options.roster)
        .chain(&options.assignment.fixtures);
    let ours: Vec<PathBuf> = ours.filter_map(|path| path.canonicalize().ok()).collect();
    let is_litter = |path: &Path| {
        let name = files::relative(path, dir);
        name.starts_with('.')
            || name == "__MACOSX"
            || path.canonicalize().is_ok_and(|path| ours.contains(&path))
    };
    let mut paths = listing
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(path));
    paths.sort();
    let (entries, others): (Vec<_>, Vec<_>) = paths
        .into_iter()
        .partition(|path| path.is_dir() || (path.is_file() && parcel::is_zip(path)));
    ensure!(
        !entries.is_empty(),
        "{} has no sub-folder and no zip archive, so there is nothing to mark",
        dir.display()
    );
    Ok((
        entries,
        others
            .iter()
            .map(|path| files::relative(path, dir))
            .collect(),
    ))
}

impl Assignment {
    pub fn selections<'c>(&self, engine: &'c Engine) -> Result<Vec<Selection<'c>>> {
        target::resolve_or_all(&engine.course, &self.target)
    }

    /// A grader whose sandbox hides the course, the hidden cases and these other `secrets`.
    pub fn grader<'c>(
        &self,
        engine: &'c Engine,
        secrets: Vec<&Path>,
        no_sandbox: bool,
    ) -> Result<Grader<'c>> {
        let selections = self.selections(engine)?;
        let hidden = self.hidden(engine)?;
        let own = [&engine.course.root, &engine.target_dir]
            .into_iter()
            .chain(&self.fixtures)
            .map(PathBuf::as_path);
        let sandbox = match no_sandbox {
            true => Err(anyhow::anyhow!("--no-sandbox was given")),
            false => Bubblewrap::open(&own.chain(secrets).collect::<Vec<_>>()),
        };
        let sandbox = sandbox.unwrap_or_else(|reason| {
            eprintln!("warning: there is no sandbox, because {reason:#}.\nSubmissions will run with your rights: they can read and change your files, and use the network.");
            Bubblewrap::default()
        });
        let advice = match sandbox.is_real() {
            true => ". If they do with --no-sandbox, the sandbox hides part of the toolchain",
            false => "",
        };
        let grader = Grader::new(
            Builds::apart(engine, Box::new(sandbox))?,
            selections,
            hidden,
            self.rules,
        )?;
        let tried = grader.try_itself();
        tried.with_context(|| {
            format!(
                "the course's own stubs do not build and run here, so nobody was marked{advice}"
            )
        })?;
        Ok(grader)
    }

    /// The hidden cases. One that a solution fails would cost every student marks, so it is an error.
    pub fn hidden(&self, engine: &Engine) -> Result<Vec<Case>> {
        let (course, mut selections) = (&engine.course, self.selections(engine)?);
        let mut cases = Vec::new();
        for folder in &self.fixtures {
            cases.extend(fixtures::load_for(course, folder, &selections)?);
        }
        for selection in &mut selections {
            selection.exercises.retain(|selected| {
                cases
                    .iter()
                    .any(|case| case.exercise == selected.exercise.id)
            });
        }
        selections.retain(|selection| !selection.exercises.is_empty() && !course.is_handout());
        let mut checker = Checker::new(engine)?;
        checker.extra = cases;
        let reports = checker.check(&Vec::from_iter(
            selections
                .into_iter()
                .map(|selection| (selection, Choice::all(Origin::Solution))),
        ))?;
        if let Some(wrong) = reports
            .iter()
            .flat_map(ModuleReport::verdicts)
            .find(|verdict| verdict.outcome() != Outcome::Passed)
        {
            let file = wrong.extra.as_deref().unwrap_or("the course");
            bail!(
                "{file}: the solution itself fails the case {:?}: {}",
                wrong.name,
                wrong.message().unwrap_or_default()
            );
        }
        Ok(checker.extra)
    }
}
