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
use engine::rust::{MOST_DEPTH, is_too_deep};
use engine::sources::{Files, STUDENT, Sources};
use engine::{recover, stubs};
use harness::{Fault, Judgement, Outcome, Verdict};

use crate::marks::{self, notes_on};
use crate::{Graded, Kind, Marks, Note, Rules, Submission, Version};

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
    /// Nothing, but it has little memory, so the exercises take turns.
    Cramped,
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
        let (work, _) = self.inspect(&Version::default(), "stubs", &mut Vec::new());
        let (report, _) = self.attempt(target, &work, true, Load::Cramped)?;
        match report
            .verdicts()
            .find(|verdict| verdict.failure().is_some())
        {
            Some(failed) => bail!("{}", failed.message().unwrap_or_default()),
            None => Ok(()),
        }
    }

    /// An error is the machine's fault, never the submission's.
    pub fn grade(&self, submission: &Submission, load: Load) -> Result<Graded<'c>> {
        let mut all: Vec<Graded> = Vec::new();
        for at in self.worth_marking(submission) {
            let graded = self.mark_apart(&submission.versions[at], &submission.notes, load)?;
            all.push(Graded {
                version: Some(at),
                ..graded
            });
        }
        let percent = |graded: &Graded| graded.marks(self.rules).percent;
        let place = |graded: &Graded| match graded
            .version
            .map(|at| submission.versions[at].place.as_str())
        {
            None | Some("") => "the top folder",
            Some(place) => place,
        };
        let each = all
            .iter()
            .map(|graded| format!("{} ({}%)", place(graded), Marks::text(percent(graded))));
        let (each, timed_out) = (
            Vec::from_iter(each),
            all.iter().any(|graded| graded.timed_out),
        );
        let Some(mut best) = all.into_iter().rev().max_by_key(percent) else {
            return self.mark(&Version::default(), &submission.notes, STUDENT, load);
        };
        if each.len() > 1 {
            let text = format!(
                "it has {} versions of the work, and each was marked: {}. The best counts: {}",
                each.len(),
                each.join(", "),
                place(&best)
            );
            best.notes.push(Note::new(Kind::Layout, text));
        }
        Ok(Graded { timed_out, ..best })
    }

    /// The versions that have a module to mark, and that differ in what is built for it.
    fn worth_marking(&self, submission: &Submission) -> Vec<usize> {
        let versions = &submission.versions;
        let used = |at: usize| {
            self.stubs
                .keys()
                .map(move |id| versions[at].modules.get(*id))
        };
        let has_a_target = |at: &usize| {
            self.targets.iter().any(|target| {
                versions[*at]
                    .modules
                    .contains_key(&target.selection.module.id)
            })
        };
        let is_new = |at: &usize| (0..*at).all(|earlier| used(earlier).ne(used(*at)));
        (0..versions.len())
            .filter(has_a_target)
            .filter(is_new)
            .collect()
    }

    /// Marks a version in builds of its own, and outlives a panic of the grader's.
    fn mark_apart(&self, version: &Version, notes: &[Note], load: Load) -> Result<Graded<'c>> {
        let used = version
            .modules
            .iter()
            .filter(|(id, _)| self.stubs.contains_key(id.as_str()));
        let mut files =
            used.flat_map(|(id, files)| files.iter().map(move |(file, text)| (id, file, text)));
        if let Some((id, file, _)) = files.find(|(.., text)| is_too_deep(text)) {
            let text = format!("{file} of {id}: brackets are nested over {MOST_DEPTH} deep");
            return self.mark(
                &Version::default(),
                &[Note::new(Kind::Refused, text)],
                STUDENT,
                load,
            );
        }
        // A student's own builds are those that `test` has made already.
        if self.builds.are_kept() {
            return self.mark(version, notes, STUDENT, load);
        }
        let owner = format!("submission-{}", self.marked.fetch_add(1, Ordering::Relaxed));
        let graded = catch_unwind(AssertUnwindSafe(|| self.mark(version, notes, &owner, load)));
        self.builds.forget(&owner);
        graded.unwrap_or_else(|_| {
            let note = Note::new(Kind::Refused, "the grader failed on it, so mark it by hand");
            self.mark(&Version::default(), &[note], &owner, load)
        })
    }

    fn mark(
        &self,
        version: &Version,
        notes: &[Note],
        owner: &str,
        load: Load,
    ) -> Result<Graded<'c>> {
        let mut graded = Graded {
            reports: Vec::new(),
            notes: notes.to_vec(),
            version: None,
            timed_out: false,
        };
        let (handed, restored) = self.inspect(version, owner, &mut graded.notes);
        for target in &self.targets {
            if !version.modules.contains_key(&target.selection.module.id) {
                graded.reports.push(target.not_handed_in());
                continue;
            }
            let (report, mut notes) = self.best(
                target,
                version,
                [&handed, &restored],
                load,
                &mut graded.timed_out,
            )?;
            // An error in a prerequisite comes up again with each module after it.
            notes.retain(|note| !graded.notes.contains(note));
            graded.notes.extend(notes);
            graded.reports.push(report);
        }
        Ok(graded)
    }

    /// The best report on a module, of those that handing in less could have got: on the solutions of
    /// its prerequisites, and with the given code put back. So handing in less never earns more.
    fn best(
        &self,
        target: &Target<'c>,
        version: &Version,
        [handed, restored]: [&Work; 2],
        load: Load,
        timed_out: &mut bool,
    ) -> Result<(ModuleReport<'c>, Vec<Note>)> {
        let (id, earlier) = (
            &target.selection.module.id,
            self.course().prerequisites(target.selection.module),
        );
        let can_borrow = |earlier: &&Module| self.solutions.contains_key(&earlier.id);
        let absent = earlier
            .iter()
            .find(|earlier| !self.rules.borrow && !version.modules.contains_key(&earlier.id));
        let must_borrow = self.rules.borrow || absent.is_some_and(can_borrow);
        let bases = [must_borrow]
            .into_iter()
            .chain((!must_borrow && earlier.iter().any(can_borrow)).then_some(true));
        let mut best: Option<(ModuleReport, bool, bool)> = None;
        for (borrow, is_restored) in bases.flat_map(|borrow| [(borrow, false), (borrow, true)]) {
            let is_edited = |sources: &Arc<Sources>| {
                !sources.is_solution() && sources.files != restored[&sources.module].files
            };
            let could_gain =
                |verdict: &Verdict| matches!(verdict.outcome(), Outcome::Failed | Outcome::Blocked);
            let is_worth_it = best.as_ref().is_none_or(|(report, ..)| match is_restored {
                true => {
                    !report.passes() && self.chain(target, handed, borrow).iter().any(is_edited)
                }
                false => !report.passes() && report.verdicts().any(could_gain),
            });
            if !is_worth_it {
                continue;
            }
            let (report, compiler_timed_out) = self.attempt(
                target,
                if is_restored { restored } else { handed },
                borrow,
                load,
            )?;
            *timed_out |= compiler_timed_out
                || notes_on(self.course(), &report)
                    .iter()
                    .any(|note| note.kind == Kind::TimedOut);
            if best
                .as_ref()
                .is_none_or(|(best, ..)| self.rules.total([&report]) > self.rules.total([best]))
            {
                best = Some((report, borrow, is_restored));
            }
        }
        let (report, borrowed, was_restored) = best.context("nothing was marked")?;
        let mut notes = notes_on(self.course(), &report);
        notes.extend(absent.map(|absent| {
            let basis = if must_borrow {
                "the solutions of its prerequisites"
            } else {
                "its stubs"
            };
            Note::new(
                Kind::Absent,
                format!(
                    "{} was not handed in, so {id} was marked on {basis}",
                    absent.id
                ),
            )
        }));
        notes.extend((borrowed && !must_borrow).then(|| {
            Note::new(Kind::Borrowed, format!("a fault in an earlier module cost {id} some cases, so it was marked on the solutions of those"))
        }));
        notes.extend(was_restored.then(|| {
            Note::new(Kind::Edited, format!("{id} was marked with the given code put back, and stubs for functions with another signature"))
        }));
        Ok((report, notes))
    }

    /// A module of this work on its prerequisites, or on such of their solutions as there are.
    fn chain(&self, target: &Target, work: &Work, borrow: bool) -> Vec<Arc<Sources>> {
        let module = target.selection.module;
        let source = |other: &Module| {
            let solution = self
                .solutions
                .get(&other.id)
                .filter(|_| borrow && other.id != module.id);
            Arc::clone(solution.unwrap_or(&work[&other.id]))
        };
        self.course()
            .with_prerequisites(module)
            .map(source)
            .collect()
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
        let chain = self.chain(target, work, borrow);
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
        let at_once = match load {
            Load::Busy => target.cases.len(),
            Load::Quiet => cores(),
            Load::Cramped => 1,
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
