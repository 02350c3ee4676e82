//! One module's sources as they are cut down, and the ways of doing that, from the gentlest.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use course::{Module, files};

use super::CompileError;
use crate::edits::{self, Edit, exercise_of, in_place, with_imports};
use crate::language::{Diagnostic, Item, Kind, Language, Place, Side, twin};
use crate::sources::{Files, Sources};
use crate::text::{offset, splice};
use crate::{Engine, stubs};

pub(super) struct Draft<'e> {
    engine: &'e Engine,
    language: &'e dyn Language,
    pub module: &'e Module,
    original: Arc<Sources>,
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
    /// Names what was taken out.
    taken: String,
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

    /// An error at this place, or else at the first of its own that is in this module.
    pub fn error(
        &self,
        diagnostic: &Diagnostic,
        place: Option<Place>,
        cause: Option<String>,
    ) -> CompileError {
        let original = &self.original;
        let place = place.or_else(|| self.first_place(diagnostic));
        let found = place.as_ref().and_then(|place| {
            let text = original.files.get(original.file_at(place)?)?;
            let items = self.language.outline(text);
            let exercise =
                item_at(text, &items, place).and_then(|item| exercise_of(self.module, item));
            let code = text.lines().nth(place.line.checked_sub(1)?)?;
            Some((
                code.trim().to_owned(),
                exercise.map(|exercise| exercise.id.clone()),
            ))
        });
        let (code, inside) = found.unwrap_or_default();
        CompileError {
            module: self.module.id.clone(),
            diagnostic: diagnostic.clone(),
            place,
            code,
            inside,
            exercises: Default::default(),
            cause,
        }
    }

    fn stubs(&self) -> &Files {
        let make = || match stubs::sources(self.engine, self.module) {
            Ok(stubs) => (stubs, true),
            Err(_) => (
                stubs::made_from(self.language, self.module, &self.original),
                false,
            ),
        };
        &self.stubs.get_or_init(make).0
    }

    fn set(&mut self, files: Files) {
        Arc::make_mut(&mut self.sources).files = files;
    }

    fn edits(&self) -> Vec<Edit<'e>> {
        edits::find(self.language, self.module, &self.sources, self.stubs())
    }

    /// Undoes each of these edits, for the error with this index.
    fn undo(&mut self, edits: Vec<(usize, Edit)>) -> Vec<Blame> {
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

    fn start_of(&self, file: &str, item: &Item) -> Place {
        let line = self
            .original
            .files
            .get(file)
            .and_then(|text| text.lines().nth(item.line - 1));
        Place {
            file: self.sources.path(file),
            line: item.line,
            column: line.map_or(0, |line| line.len() - line.trim_start().len()) + 1,
        }
    }

    fn is_in(&self, place: &Place, file: &str, item: &Item) -> bool {
        let at = || offset(&self.sources.files[file], place.line, place.column);
        self.sources.file_at(place) == Some(file) && item.span.contains(&at())
    }

    /// Where to look in an item whose brackets do not balance. A compiler notices that only later in the file.
    fn place_in_broken(&self, file: &str, item: &Item, error: &Diagnostic) -> Place {
        let inside = error
            .places
            .iter()
            .filter(|place| self.is_in(place, file, item));
        let last = inside.max_by_key(|place| place.line);
        last.cloned().unwrap_or_else(|| self.start_of(file, item))
    }

    /// The place of an error in this module, as far as that can be told without the stubs.
    pub fn first_place(&self, error: &Diagnostic) -> Option<Place> {
        let (file, place) =
            (error.places.iter()).find_map(|place| Some((self.sources.file_at(place)?, place)))?;
        let items = self.language.outline(&self.sources.files[file]);
        let broken = items.iter().find(|item| item.is_broken);
        Some(broken.map_or_else(
            || place.clone(),
            |item| self.place_in_broken(file, item, error),
        ))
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

    /// Takes out the item that each error is in.
    pub fn take_out(&mut self, errors: &[Diagnostic]) -> Vec<Blame> {
        let (mut files, mut blames, mut swallower) = (self.sources.files.clone(), Vec::new(), None);
        for (file, text) in &mut files {
            let has = |place: &&Place| self.sources.file_at(place) == Some(file);
            let here = errors
                .iter()
                .enumerate()
                .filter(|(_, error)| error.places.iter().any(|place| has(&place)));
            let mut here = here.peekable();
            if here.peek().is_none() {
                continue;
            }
            let (items, mut changes, mut needed) =
                (self.language.outline(text), BTreeMap::new(), Vec::new());
            let stub = self.stubs().get(file).map_or("", String::as_str);
            let mut imported = text.clone();
            for (error, diagnostic) in here {
                // An error that is only a deleted import of the stub's is not the exercise's.
                let wanted = with_imports(self.language, text, stub, |name| diagnostic.names(name));
                if wanted != *text {
                    imported = with_imports(self.language, &imported, stub, |name| {
                        diagnostic.names(name)
                    });
                    blames.push(Blame {
                        error,
                        taken: wanted[text.len()..].to_owned(),
                        ..Blame::default()
                    });
                    continue;
                }
                for (item, place) in self.culprits(file, &items, diagnostic) {
                    let (code, home, mut blame) = self.replacement(file, &items, item);
                    swallower = swallower.or((code.is_empty()
                        && (item.is_broken || item.keyword.is_empty()))
                    .then_some(error));
                    changes.insert(
                        item.span.start,
                        in_place(self.language, text, item.span.clone(), &code),
                    );
                    needed.extend(home);
                    (blame.error, blame.place) = (error, Some(place));
                    blames.push(blame);
                }
            }
            // A container takes its members with it.
            let mut changes: Vec<_> = changes.into_values().collect();
            changes.dedup_by(|(inner, _), (outer, _)| inner.start < outer.end);
            let add = |text: String, stub: &str| with_imports(self.language, &text, stub, |_| true);
            *text = needed.into_iter().fold(splice(&imported, changes), add);
        }
        self.set(files);
        // What could not be read may have held given items, or exercises.
        if let Some(error) = swallower {
            let missing = self
                .edits()
                .into_iter()
                .filter(|edit| edit.theirs.is_none());
            blames.extend(self.undo(missing.map(|edit| (error, edit)).collect()));
        }
        blames
    }

    /// The items of this file that an error is the fault of, each with the place to look at.
    fn culprits<'i>(
        &self,
        file: &str,
        items: &'i [Item],
        error: &Diagnostic,
    ) -> Vec<(&'i Item, Place)> {
        let broken = items.iter().filter(|item| item.is_broken);
        let broken =
            Vec::from_iter(broken.map(|item| (item, self.place_in_broken(file, item, error))));
        if !broken.is_empty() {
            return broken;
        }
        // What is still as the course gives it is not at fault.
        let first = error.places.iter().find_map(|place| {
            let name = self.sources.file_at(place)?;
            let text = &self.sources.files[name];
            let outline = self.language.outline(text);
            let item = item_at(text, &outline, place)?;
            (!self.is_as_given(name, &outline, item))
                .then(|| (name, item.span.start, place.clone()))
        });
        let first = first.filter(|(name, ..)| *name == file);
        let found = first.and_then(|(_, start, place)| {
            Some((items.iter().rfind(|item| item.span.start == start)?, place))
        });
        Vec::from_iter(found)
    }

    /// The stubs' version of an item, and the text of its file. A second copy of one has none.
    fn given(&self, file: &str, items: &[Item], item: &Item) -> Option<(Item, &str)> {
        let is_first = twin(items, item).is_some_and(|first| first.start == item.start);
        let stubs = self.stubs();
        let own = stubs
            .get(file)
            .filter(|_| is_first && item.kind != Kind::Import);
        // Only an exercise's function is known to be the same one in another file.
        let moved = self.module.functions().find(|(_, function)| {
            is_first
                && item.kind == Kind::Function
                && function.path == item.path
                && self
                    .sources
                    .find(self.language, *function)
                    .is_some_and(|(name, _)| name == file)
        });
        let home = moved.and_then(|(_, function)| stubs.get(function.file));
        let mut texts = home.into_iter().chain(own);
        texts.find_map(|stub| {
            Some((
                twin(&self.language.outline(stub), item)?.clone(),
                stub.as_str(),
            ))
        })
    }

    fn is_as_given(&self, file: &str, items: &[Item], item: &Item) -> bool {
        if item.kind == Kind::Import {
            let given = self
                .language
                .outline(self.stubs().get(file).map_or("", String::as_str));
            return item
                .imports
                .iter()
                .all(|import| crate::language::imports(&given).any(|other| other == import));
        }
        let text = &self.sources.files[file];
        let whole = |text: &str, item: &Item| self.language.one_line(&text[item.span.clone()]);
        self.given(file, items, item)
            .is_some_and(|(given, stub)| whole(stub, &given) == whole(text, item))
    }

    /// The code to put in an item's place, and the stub whose imports that needs.
    fn replacement(
        &self,
        file: &str,
        items: &[Item],
        item: &Item,
    ) -> (String, Option<&str>, Blame) {
        let mut blame = Blame {
            taken: format!("{file} {} {:?}", item.key, item.imports),
            ..Blame::default()
        };
        match (self.given(file, items, item), &item.imports[..]) {
            // One for each, so that the next error says which is wrong.
            (_, several @ [_, _, ..]) => (
                several.iter().map(|import| &*import.line).collect(),
                None,
                blame,
            ),
            (Some((given, stub)), _) if item.kind != Kind::Container => {
                blame
                    .exercises
                    .extend(exercise_of(self.module, item).map(|exercise| exercise.id.clone()));
                (stub[given.span].to_owned(), Some(stub), blame)
            }
            (_, imports) => {
                let members = items
                    .iter()
                    .filter(|member| item.span.contains(&member.start));
                let defined =
                    members.filter(|member| !matches!(member.kind, Kind::Import | Kind::Container));
                let names = imports
                    .iter()
                    .map(|import| &*import.name)
                    .chain(defined.map(Item::name));
                blame.dropped = names.map(str::to_owned).collect();
                (String::new(), None, blame)
            }
        }
    }

    /// Puts back all that the course gives: its items, its signatures and its imports.
    pub fn undo_all(&mut self, _: &[Diagnostic]) -> Vec<Blame> {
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

    /// Makes the file of the first error its stub again.
    pub fn give_up_file(&mut self, errors: &[Diagnostic]) -> Vec<Blame> {
        let Some(file) = errors[0]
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
    pub fn give_up(&mut self, _: &[Diagnostic]) -> Vec<Blame> {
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

/// The smallest item that has this place.
fn item_at<'i>(text: &str, items: &'i [Item], place: &Place) -> Option<&'i Item> {
    let at = offset(text, place.line, place.column);
    items.iter().rfind(|item| item.span.contains(&at))
}
