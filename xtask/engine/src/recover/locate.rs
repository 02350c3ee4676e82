//! Which item of a draft an error is in, and whether that is the student's work.

use super::CompileError;
use super::draft::Draft;
use crate::edits::exercise_of;
use crate::language::{Diagnostic, Item, Kind, Place, Side, imports, twin};
use crate::text::offset;

impl Draft<'_> {
    /// An error at this place, or else at the first of its own that is in this module.
    pub fn error(
        &self,
        diagnostic: &Diagnostic,
        place: Option<Place>,
        cause: Option<String>,
    ) -> CompileError {
        let original = &self.original;
        let place = place.or_else(|| {
            diagnostic
                .places
                .iter()
                .find_map(|place| self.to_look_at(place, diagnostic))
        });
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

    pub fn start_of(&self, file: &str, item: &Item) -> Place {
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

    pub fn is_in(&self, place: &Place, file: &str, item: &Item) -> bool {
        let at = || offset(&self.sources.files[file], place.line, place.column);
        self.sources.file_at(place) == Some(file) && item.span.contains(&at())
    }

    /// Where to look in an item whose brackets do not balance. A compiler notices that only later in the file.
    pub fn place_in_broken(&self, file: &str, item: &Item, error: &Diagnostic) -> Place {
        let inside = error
            .places
            .iter()
            .filter(|place| self.is_in(place, file, item));
        // Its last line has only the bracket that was meant for something else.
        let end = item.line + item.code(&self.sources.files[file]).matches('\n').count();
        let last = inside.max_by_key(|place| (place.line < end, place.line));
        last.cloned().unwrap_or_else(|| self.start_of(file, item))
    }

    /// Where to look for an error that has this place, if that is in this module.
    pub fn to_look_at(&self, place: &Place, error: &Diagnostic) -> Option<Place> {
        let file = self.sources.file_at(place)?;
        let items = self.language.outline(&self.sources.files[file]);
        let broken = items.iter().find(|item| item.is_broken);
        Some(broken.map_or_else(
            || place.clone(),
            |item| self.place_in_broken(file, item, error),
        ))
    }

    /// Whether this place is in something that the student wrote here. What is still as it was given is not at fault.
    pub fn is_students(&self, place: &Place) -> bool {
        let Some(file) = self
            .sources
            .file_at(place)
            .filter(|_| self.sources.side == Side::Student)
        else {
            return false;
        };
        let text = &self.sources.files[file];
        let items = self.language.outline(text);
        items.iter().any(|item| item.is_broken)
            || item_at(text, &items, place)
                .is_some_and(|item| !self.is_as_given(file, &items, item))
    }

    /// The stubs' version of an item, and the text of its file. A second copy of one has none.
    pub fn given(&self, file: &str, items: &[Item], item: &Item) -> Option<(Item, &str)> {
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
                .all(|import| imports(&given).any(|other| other == import));
        }
        let text = &self.sources.files[file];
        let whole = |text: &str, item: &Item| self.language.one_line(&text[item.span.clone()]);
        self.given(file, items, item)
            .is_some_and(|(given, stub)| whole(stub, &given) == whole(text, item))
    }
}

/// The smallest item that has this place.
pub fn item_at<'i>(text: &str, items: &'i [Item], place: &Place) -> Option<&'i Item> {
    let at = offset(text, place.line, place.column);
    items.iter().rfind(|item| item.span.contains(&at))
}
