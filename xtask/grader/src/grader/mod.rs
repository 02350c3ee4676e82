//! Which sources of a submission the engine is given, and which of its verdicts count.

mod inspect;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail, ensure};
use course::cases::Case;
use course::target::Selection;
use course::{Course, Module};
use engine::builds::Builds;
use engine::check::{self, Cases, Checker, ModuleReport, Results};
use engine::language::Side;
use engine::parallel::cores;
use engine::sources::{Files, STUDENT, Sources};
use engine::{recover, stubs};
use harness::{Fault, Judgement, Verdict};

use crate::marks::{self, notes_on};
use crate::{Graded, Kind, Note, Rules, Submission};

pub struct Grader<'c> {
    builds: Builds<'c>,
    pub rules: Rules,
    pub targets: Vec<Target<'c>>,
    /// The sources of each module as students get it, by its id.
    stubs: BTreeMap<&'c str, Files>,
    /// The solutions that can be borrowed.
    solutions: Work,
    marked: AtomicUsize,
}

pub struct Target<'c> {
    pub selection: Selection<'c>,
    cases: Cases<'c>,
}

/// What else the machine is doing meanwhile.
#[derive(Clone, Copy, PartialEq)]
pub enum Load {
    /// Other submissions are being marked.
    Busy,
    /// Nothing, so each exercise can have a core.
    Quiet,
}

/// Each module's sources, by its id.
type Work = BTreeMap<String, Arc<Sources>>;

impl<'c> Grader<'c> {
    /// `hidden` cases are run besides the course's own.
    pub fn new(
        builds: Builds<'c>,
        selections: Vec<Selection<'c>>,
        hidden: Vec<Case>,
        rules: Rules,
    ) -> Result<Self> {
        let (engine, course) = (builds.engine, &*builds.engine.course);
        let selected = selections.iter().flat_map(|selection| &selection.exercises);
        ensure!(
            marks::most(selected.map(|selected| (selected.exercise, selected.required))) > 0.0,
            "no exercise of this target counts for anything"
        );
        let mut checker = Checker::new(engine)?;
        checker.extra = hidden;
        let (mut stubs, mut solutions, mut targets) = (BTreeMap::new(), Work::new(), Vec::new());
        for selection in selections {
            for module in course.with_prerequisites(selection.module) {
                if !stubs.contains_key(module.id.as_str()) {
                    stubs.insert(module.id.as_str(), stubs::sources(engine, module)?);
                }
                if module.id != selection.module.id && (rules.borrow || course.has_solution(module))
                {
                    solutions.insert(
                        module.id.clone(),
                        Arc::new(stubs::solution(engine, module)?),
                    );
                }
            }
            targets.push(Target {
                cases: checker.cases(&selection)?,
                selection,
            });
        }
        Ok(Grader {
            builds,
            rules,
            targets,
            stubs,
            solutions,
            marked: AtomicUsize::new(0),
        })
    }

    pub fn course(&self) -> &'c Course {
        &self.builds.engine.course
    }

    /// Builds and runs the stubs. Otherwise a fault of this machine would give the whole class nothing.
    pub fn try_itself(&self) -> Result<()> {
        let target = self.targets.first().context("there is nothing to mark")?;
        let (work, _) = self.inspect(&Submission::default(), "stubs", &mut Vec::new());
        let (report, _) = self.attempt(
            target,
            &work,
            self.can_borrow(target.selection.module),
            Load::Quiet,
        )?;
        match report
            .verdicts()
            .find(|verdict| verdict.failure().is_some())
        {
            Some(failed) => bail!("{}", failed.message().unwrap_or_default()),
            None => Ok(()),
        }
    }

    fn can_borrow(&self, module: &Module) -> bool {
        let mut earlier = self.course().prerequisites(module).into_iter();
        earlier.all(|earlier| self.solutions.contains_key(&earlier.id))
    }

    /// An error is the machine's fault, never the submission's.
    pub fn grade(&self, submission: &Submission, load: Load) -> Result<Graded<'c>> {
        // A student's own builds are those that `test` has made already.
        if self.builds.are_kept() {
            return self.mark(submission, STUDENT, load);
        }
        let owner = format!("submission-{}", self.marked.fetch_add(1, Ordering::Relaxed));
        let graded = catch_unwind(AssertUnwindSafe(|| self.mark(submission, &owner, load)));
        self.builds.forget(&owner);
        graded.unwrap_or_else(|_| {
            let note = Note::new(Kind::Refused, "the grader failed on it, so mark it by hand");
            self.mark(
                &Submission {
                    notes: vec![note],
                    ..Submission::default()
                },
                &owner,
                load,
            )
        })
    }

    fn mark(&self, submission: &Submission, owner: &str, load: Load) -> Result<Graded<'c>> {
        let mut graded = Graded {
            reports: Vec::new(),
            notes: submission.notes.clone(),
            timed_out: false,
        };
        let (handed, restored) = self.inspect(submission, owner, &mut graded.notes);
        for target in &self.targets {
            let module = target.selection.module;
            if !submission.modules.contains_key(&module.id) {
                graded.reports.push(target.not_handed_in());
                continue;
            }
            let mut earlier = self.course().prerequisites(module).into_iter();
            let absent = earlier.find(|earlier| {
                !self.rules.borrow && !submission.modules.contains_key(&earlier.id)
            });
            let borrow = self.rules.borrow || (absent.is_some() && self.can_borrow(module));
            let mut notes = Vec::from_iter(absent.map(|absent| {
                let basis = if borrow {
                    "the solutions of its prerequisites"
                } else {
                    "its stubs"
                };
                let text = format!(
                    "{} was not handed in, so {} was marked on {basis}",
                    absent.id, module.id
                );
                Note::new(Kind::Absent, text)
            }));
            let mut best = self.attempt(target, &handed, borrow, load)?;
            let is_edited = |sources: &Arc<Sources>| {
                !sources.is_solution() && sources.files != restored[&sources.module].files
            };
            if !best.0.passes() && best.0.chain.iter().any(is_edited) {
                let second = self.attempt(target, &restored, borrow, load)?;
                if self.rules.total([&second.0]) > self.rules.total([&best.0]) {
                    let text = format!(
                        "{} was marked with the given code put back, and stubs for functions with another signature",
                        module.id
                    );
                    notes.push(Note::new(Kind::Edited, text));
                    best = second;
                }
            }
            let (report, compiler_timed_out) = best;
            notes.extend(notes_on(self.course(), &report));
            graded.timed_out |=
                compiler_timed_out || notes.iter().any(|note| note.kind == Kind::TimedOut);
            // An error in a prerequisite comes up again with each module after it.
            notes.retain(|note| !graded.notes.contains(note));
            graded.notes.extend(notes);
            graded.reports.push(report);
        }
        Ok(graded)
    }

    /// The report on one module of this work, and whether the compiler ran out of time.
    fn attempt(
        &self,
        target: &Target<'c>,
        work: &Work,
        borrow: bool,
        load: Load,
    ) -> Result<(ModuleReport<'c>, bool)> {
        let module = target.selection.module;
        let chain = Vec::from_iter(self.course().with_prerequisites(module).map(|other| {
            let from = if borrow && other.id != module.id {
                &self.solutions
            } else {
                work
            };
            Arc::clone(&from[&other.id])
        }));
        let built = recover::build(&self.builds, &chain)?;
        let is_a_solution = |id: &str| {
            chain
                .iter()
                .any(|sources| sources.module == id && sources.side == Side::Solution)
        };
        if let Some(error) = built
            .errors
            .iter()
            .find(|error| is_a_solution(&error.module))
        {
            bail!(
                "the solution of {} does not compile:\n{}",
                error.module,
                error.diagnostic.rendered
            );
        }
        let at_once = if load == Load::Quiet {
            cores()
        } else {
            target.cases.len()
        };
        let results = check::verdicts(&self.builds, module, &target.cases, built, at_once)?;
        let timed_out = results.timed_out;
        Ok((
            ModuleReport::new(&target.selection, chain, results, None),
            timed_out,
        ))
    }
}

impl<'c> Target<'c> {
    /// A report that has no sources.
    fn not_handed_in(&self) -> ModuleReport<'c> {
        let fail = |case| {
            let context = "The module was not handed in.".to_owned();
            Verdict::new(
                case,
                Judgement::failed(
                    case,
                    Fault::BrokenLaw {
                        context,
                        mismatch: None,
                    },
                ),
            )
        };
        let verdicts = self
            .cases
            .iter()
            .map(|(exercise, cases)| (exercise.id.clone(), cases.iter().map(fail).collect()));
        let results = Results {
            verdicts: verdicts.collect(),
            ..Results::default()
        };
        ModuleReport::new(&self.selection, Vec::new(), results, None)
    }
}
