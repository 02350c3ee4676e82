//! From what a probe observed to what that means for the case.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use course::cases::{Case, Check};
use course::{Course, files};

use crate::protocol::Observation;
use crate::{Blocker, Fault, Judgement, Limits, Mismatch, Panic};

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub course: &'a Course,
    pub limits: Limits,
    /// The folders that the sources were built in. Paths are shown from these, or from the course's root.
    pub roots: &'a [PathBuf],
    /// Code that nobody trusts cannot put the blame on the course.
    pub trusted: bool,
}

impl Judge<'_> {
    pub(crate) fn judge(&self, case: &Case, observation: Observation) -> Result<Judgement> {
        let broken = |context, mismatch| Fault::BrokenLaw { context, mismatch };
        let fault = match (observation, &case.check) {
            (Observation::Held, Check::Law { .. }) => return Ok(Judgement::Passed),
            (Observation::Returned(got), Check::Call { expected, .. }) => {
                if got == *expected {
                    return Ok(Judgement::Passed);
                }
                let expected = expected.clone();
                Fault::WrongAnswer(Mismatch { expected, got })
            }
            (Observation::Held | Observation::Returned(_), _) => {
                Fault::Garbled("an answer to another kind of job".to_owned())
            }
            (Observation::Todo(at), _) => return Ok(self.unfinished(case, self.located(at))),
            (Observation::Panicked(panic), _) => Fault::Panicked(self.located(panic)),
            (Observation::Broken(context, mismatch), _) => broken(context, mismatch),
            (Observation::Overflow, _) => Fault::StackOverflow,
            (Observation::OutOfMemory, _) => Fault::OutOfMemory {
                mib: self.limits.of(case).memory_mib,
            },
            (Observation::ReadInput, _) => Fault::ReadInput,
            (Observation::Unfit(problem), _) => Fault::ChangedType(problem),
            (Observation::Refused(reason), _) if self.trusted => {
                bail!("{}: case {:?}: {reason}", case.file, case.name)
            }
            (Observation::Refused(reason), _) => broken(reason, None),
        };
        Ok(Judgement::failed(case, fault))
    }

    fn located(&self, panic: Panic) -> Panic {
        let path = Path::new(&panic.file);
        let root = self.roots.iter().find(|root| path.starts_with(root));
        Panic {
            file: files::relative(path, root.unwrap_or(&self.course.root)).replace('\\', "/"),
            ..panic
        }
    }

    /// Whose to-do this is. A stub's label says so; a student's own goes by the folder that it is in.
    fn unfinished(&self, case: &Case, at: Panic) -> Judgement {
        let label = at.message.split([':', ' ']).next().unwrap_or_default();
        let named = self.course.exercise(label);
        let by_folder = || {
            let named = |part| {
                self.course
                    .modules
                    .iter()
                    .find(|module| module.name == part)
            };
            at.file.split('/').find_map(named)
        };
        let (module, exercise) = match (named, by_folder()) {
            (Some((module, exercise)), _) if exercise.id != case.exercise => {
                (module, Some(exercise.id.clone()))
            }
            (None, Some(module)) if module.exercise(&case.exercise).is_none() => (module, None),
            _ => return Judgement::Todo(at),
        };
        Judgement::Blocked(Blocker {
            module: module.id.clone(),
            exercise,
            compiles: true,
        })
    }
}
