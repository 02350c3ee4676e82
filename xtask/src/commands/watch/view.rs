//! What `watch` has to show: a report, and the hint that was asked for.

use anyhow::Result;
use engine::Engine;
use engine::check::Checker;
use harness::Outcome;
use ui::fit::{Part, Spare};
use ui::{DIM, GREEN, paint};

use crate::commands::{hint, status, test};
use crate::progress;
use crate::report::human::Lead;

/// What a run is to look at.
#[derive(Clone, Default)]
pub struct Wish {
    pub targets: Vec<String>,
    pub borrow: bool,
    /// The id of the module to go no further than.
    pub last: Option<String>,
    /// The list of modules, in place of a report.
    pub list: bool,
}

/// What came of a run.
#[derive(Default)]
pub struct View {
    parts: Vec<Part>,
    /// The id of the module that it is about.
    pub module: Option<String>,
    /// The exercise that it leads with.
    exercise: Option<String>,
    /// The exercises of its module that pass.
    passing: Vec<String>,
    /// Whether its module is done, and there are others to go on to.
    can_go_on: bool,
}

#[derive(Default)]
pub struct Shown {
    view: View,
    /// The exercise of the last report, which a list or an error does not change.
    exercise: Option<String>,
    news: String,
    hint: Option<Hint>,
}

struct Hint {
    level: usize,
    text: String,
    /// It has just been asked for, so it comes before the report.
    is_fresh: bool,
    is_on_screen: bool,
}

impl View {
    pub fn new(engine: &Engine, wish: &Wish) -> Result<View> {
        if wish.list {
            return Ok(View {
                parts: status::parts(engine)?.0,
                ..View::default()
            });
        }
        let (checker, last) = (&mut Checker::new(engine)?, wish.last.as_deref());
        let reports = [progress::first_unfinished(
            engine,
            checker,
            &wish.targets,
            wish.borrow,
            last,
        )?];
        let [report] = &reports;
        let passing = report
            .exercises
            .iter()
            .filter(|exercise| exercise.outcome() == Outcome::Passed);
        let selections = course::target::resolve_or_all(&engine.course, &wish.targets)?;
        Ok(View {
            parts: test::for_people(engine, &reports)?,
            module: Some(report.module.id.clone()),
            exercise: Lead::of(&reports)
                .and_then(Lead::exercise)
                .map(str::to_owned),
            passing: passing
                .map(|exercise| exercise.exercise.id.clone())
                .collect(),
            can_go_on: report.passes()
                && selections
                    .last()
                    .is_some_and(|last| last.module.id != report.module.id),
        })
    }

    pub fn of_error(error: &anyhow::Error) -> View {
        View {
            parts: vec![Part::new(ui::error_text(error))],
            ..View::default()
        }
    }
}

impl Shown {
    /// A hint stays for as long as the reports are about its exercise.
    pub fn replace(&mut self, view: View) {
        let passed = self
            .exercise
            .as_ref()
            .filter(|id| view.passing.contains(id) && view.exercise != self.exercise);
        self.news = passed
            .map(|id| paint(GREEN, format!("✓ {id} passes.")) + "\n")
            .unwrap_or_default();
        if view.module.is_some() && view.exercise != self.exercise {
            (self.exercise, self.hint) = (view.exercise.clone(), None);
        }
        self.hint.iter_mut().for_each(|hint| hint.is_fresh = false);
        self.view = view;
    }

    /// The hint of this level. With none, the last one again if it is out of sight, and else the next.
    pub fn ask_for_hint(&mut self, engine: &Engine, level: Option<usize>) {
        let Some((module, exercise)) = self
            .exercise
            .as_ref()
            .and_then(|id| engine.course.exercise(id))
        else {
            return;
        };
        let hidden = self.hint.as_ref().filter(|hint| !hint.is_on_screen);
        let (level, text) = hint::text(
            engine,
            module,
            exercise,
            level.or(hidden.map(|hint| hint.level)),
            "press h",
        )
        .unwrap_or_else(|error| (1, ui::error_text(&error)));
        self.hint = Some(Hint {
            level,
            text,
            is_fresh: true,
            is_on_screen: true,
        });
    }

    pub fn hint(&self) -> Option<&str> {
        self.hint.as_ref().map(|hint| &*hint.text)
    }

    pub fn has_an_exercise(&self) -> bool {
        self.exercise.is_some()
    }

    pub fn can_go_on(&self) -> bool {
        self.view.can_go_on
    }

    /// What `lay_out` makes of it all.
    pub fn text(&mut self, lay_out: impl FnOnce(&[Part]) -> String) -> String {
        let mut parts = vec![Part::new(&self.news).or(Spare::Detail, "")];
        parts.extend(self.view.parts.iter().cloned());
        parts.extend(self.hint.as_ref().map(|hint| match hint.is_fresh {
            true => Part::pinned(&hint.text),
            false => Part::new(&hint.text).or(
                Spare::Hint,
                paint(DIM, format!("Press h to see hint {} again.", hint.level)) + "\n",
            ),
        }));
        let text = lay_out(&parts);
        self.hint
            .iter_mut()
            .for_each(|hint| hint.is_on_screen = text.contains(&hint.text));
        text
    }
}

/// Whether the module with the first id comes before that with the second.
pub fn is_before(engine: &Engine, first: &str, second: &str) -> bool {
    let position = |id: &str| {
        engine
            .course
            .modules
            .iter()
            .position(|module| module.id == id)
    };
    position(first) < position(second)
}
