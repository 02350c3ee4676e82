//! One module's sources as they are cut down, and putting back what the course gives.

use std::cell::OnceCell;
use std::sync::Arc;

use course::{Module, files};

use crate::edits::{self, Edit, with_imports};
use crate::language::{Diagnostic, Language, Place, Side};
use crate::sources::{Files, Sources};
use crate::{Engine, stubs};

pub(super) struct Draft<'e> {
    engine: &'e Engine,
    pub language: &'e dyn Language,
    pub module: &'e Module,
    pub original: Arc<Sources>,
    pub sources: Arc<Sources>,
    /// Made when first needed, and whether they are really the course's.
    stubs: OnceCell<(Files, bool)>,
}

/// What was done about one error.
#[derive(Debug, Default)]
pub(super) struct Blame {
    /// Its index among those of the round.
    pub error: usize,
    pub place: Option<Place>,
    pub cause: Option<String>,
    /// Those with a function that is its stub again.
    pub exercises: Vec<String>,
    /// The names that are gone, whose users will not compile next.
    pub dropped: Vec<String>,
    /// What was dropped is half typed, so there is no knowing what it defined.
    pub was_unreadable: bool,
    /// Names what was taken out.
    pub taken: String,
}

impl<'e> Draft<'e> {
    pub fn new(engine: &'e Engine, sources: &Arc<Sources>) -> Option<Self> {
        Some(Draft {
            engine,
            language: engine.language,
            module: engine.course.module(&sources.module)?,
            original: Arc::clone(sources),
            sources: Arc::clone(sources),
            stubs: OnceCell::new(),
        })
    }

    /// Takes one step, if these are a student's sources. A step that changes nothing blames nothing.
    pub fn change(&mut self, step: impl FnOnce(&mut Self) -> Vec<Blame>) -> Vec<Blame> {
        let before = Arc::clone(&self.sources);
        let blames = match before.side {
            Side::Student => step(self),
            Side::Solution => Vec::new(),
        };
        if self.sources.files == before.files {
            return Vec::new();
        }
        // It is named for what was taken out, so that work on a broken function goes on in one folder.
        let mut taken: Vec<_> = blames.iter().map(|blame| &blame.taken).collect();
        taken.sort();
        taken.dedup();
        Arc::make_mut(&mut self.sources).variant =
            files::hash(format!("{} {taken:?}", before.variant));
        blames
    }

    /// Whether none of it is a student's or a mutant's.
    pub fn is_the_courses(&self) -> bool {
        self.sources.is_solution() || self.stubs.get().is_some_and(|(_, are_real)| *are_real)
    }

    pub fn stubs(&self) -> &Files {
        let make = || match stubs::sources(self.engine, self.module) {
            Ok(stubs) => (stubs, true),
            Err(_) => (
                stubs::made_from(self.language, self.module, &self.original),
                false,
            ),
        };
        &self.stubs.get_or_init(make).0
    }

    pub fn set(&mut self, files: Files) {
        Arc::make_mut(&mut self.sources).files = files;
    }

    pub fn edits(&self) -> Vec<Edit<'e>> {
        edits::find(self.language, self.module, &self.sources, self.stubs())
    }

    /// Undoes each of these edits, for the error with this index.
    pub fn undo(&mut self, edits: Vec<(usize, Edit)>) -> Vec<Blame> {
        let mut files = self.sources.files.clone();
        let all: Vec<&Edit> = edits.iter().map(|(_, edit)| edit).collect();
        edits::undo(self.language, &mut files, self.stubs(), &all);
        self.set(files);
        let blame = |(error, edit): (usize, Edit)| Blame {
            error,
            place: edit.theirs.map(|(file, item)| self.start_of(&file, &item)),
            cause: Some(edit.words),
            exercises: Vec::from_iter(edit.exercise.map(|exercise| exercise.id.clone())),
            taken: edit.given.1.key,
            ..Blame::default()
        };
        edits.into_iter().map(blame).collect()
    }

    /// Brings back what an error misses, and stubs a function whose new signature an error elsewhere points at.
    pub fn undo_named(&mut self, errors: &[Diagnostic]) -> Vec<Blame> {
        let is_about = |edit: &Edit, error: &Diagnostic| match &edit.theirs {
            None => error.names(edit.given.1.name()),
            Some((file, item)) => {
                let is_in = |place| self.is_in(place, file, item);
                let [main, others @ ..] = &error.places[..] else {
                    return false;
                };
                edit.exercise.is_some() && !is_in(main) && others.iter().any(is_in)
            }
        };
        let named = self.edits().into_iter().filter_map(|edit| {
            Some((
                errors.iter().position(|error| is_about(&edit, error))?,
                edit,
            ))
        });
        let named = named.collect();
        self.undo(named)
    }

    /// Puts back all that the course gives: its items, its signatures and its imports.
    pub fn undo_all(&mut self) -> Vec<Blame> {
        let mut files = self.sources.files.clone();
        let edits = self
            .edits()
            .into_iter()
            .map(|edit| (0, edit))
            .collect::<Vec<_>>();
        if !edits.is_empty() {
            return self.undo(edits);
        }
        let mut blames = Vec::new();
        for (file, stub) in self.stubs() {
            let Some(text) = files.get_mut(file) else {
                continue;
            };
            let imported = with_imports(self.language, text, stub, |_| true);
            blames.extend(imported[text.len()..].lines().nth(1).map(|line| Blame {
                cause: Some(format!(
                    "{}: the given `{line}` is missing",
                    self.sources.path(file)
                )),
                taken: line.to_owned(),
                ..Blame::default()
            }));
            *text = imported;
        }
        self.set(files);
        blames
    }

    /// Makes the file of this error its stub again.
    pub fn give_up_file(&mut self, error: &Diagnostic) -> Vec<Blame> {
        let Some(file) = error
            .places
            .iter()
            .find_map(|place| self.sources.file_at(place))
        else {
            return Vec::new();
        };
        let was_there = self.module.functions().filter(|(_, function)| {
            self.sources
                .find(self.language, *function)
                .is_none_or(|(name, _)| name == file)
        });
        let exercises = was_there.map(|(exercise, _)| exercise.id.clone()).collect();
        let mut files = self.sources.files.clone();
        files.insert(
            file.to_owned(),
            self.stubs().get(file).cloned().unwrap_or_default(),
        );
        self.set(files);
        vec![Blame {
            exercises,
            taken: file.to_owned(),
            ..Blame::default()
        }]
    }

    /// Makes the whole module its stubs again.
    pub fn give_up(&mut self) -> Vec<Blame> {
        self.set(self.stubs().clone());
        let exercises = self
            .module
            .exercises
            .iter()
            .map(|exercise| exercise.id.clone());
        vec![Blame {
            exercises: exercises.collect(),
            ..Blame::default()
        }]
    }
}
