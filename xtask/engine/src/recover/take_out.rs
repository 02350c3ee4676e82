//! Taking out of a draft the items that errors are in.

use std::collections::BTreeMap;

use super::draft::{Blame, Draft};
use super::locate::item_at;
use crate::edits::{exercise_of, in_place, with_imports};
use crate::language::{Diagnostic, Item, Kind, Place};
use crate::text::splice;

/// An error's index among those of the round, the error, and its place in the student's work.
pub type Located<'r> = (usize, &'r Diagnostic, &'r Place);

impl Draft<'_> {
    /// Does so for those of the errors that are in this module.
    pub fn take_out(&mut self, errors: &[Located]) -> Vec<Blame> {
        let (mut files, mut blames) = (self.sources.files.clone(), Vec::new());
        for (file, text) in &mut files {
            let here = errors
                .iter()
                .filter(|(.., place)| self.sources.file_at(place) == Some(file));
            let here = Vec::from_iter(here.copied());
            if !here.is_empty() {
                *text = self.without(file, text, &here, &mut blames);
            }
        }
        self.set(files);
        // What could not be read may have held given items, or exercises.
        if let Some(error) = blames
            .iter()
            .find(|blame| blame.was_unreadable)
            .map(|blame| blame.error)
        {
            let missing = self
                .edits()
                .into_iter()
                .filter(|edit| edit.theirs.is_none());
            blames.extend(self.undo(missing.map(|edit| (error, edit)).collect()));
        }
        blames
    }

    /// A file's text without what these errors are in.
    fn without(
        &self,
        file: &str,
        text: &str,
        errors: &[Located],
        blames: &mut Vec<Blame>,
    ) -> String {
        let (language, stub) = (
            self.language,
            self.stubs().get(file).map_or("", String::as_str),
        );
        let (items, mut imported) = (language.outline(text), text.to_owned());
        let (mut changes, mut needed) = (BTreeMap::new(), Vec::new());
        for &(error, diagnostic, place) in errors {
            // An error that is only a deleted import of the stub's is not the exercise's.
            let import =
                |text: &str| with_imports(language, text, stub, |name| diagnostic.names(name));
            if let Some(taken) =
                Some(import(text).split_off(text.len())).filter(|added| !added.is_empty())
            {
                imported = import(&imported);
                blames.push(Blame {
                    error,
                    taken,
                    ..Blame::default()
                });
                continue;
            }
            let broken = items.iter().filter(|item| item.is_broken);
            let mut culprits = Vec::from_iter(
                broken.map(|item| (item, self.place_in_broken(file, item, diagnostic))),
            );
            if culprits.is_empty() {
                culprits.extend(item_at(text, &items, place).map(|item| (item, place.clone())));
            }
            for (item, place) in culprits {
                let (code, home, blame) = self.replacement(file, &items, item);
                changes.insert(
                    item.span.start,
                    in_place(language, text, item.span.clone(), &code),
                );
                needed.extend(home);
                blames.push(Blame {
                    error,
                    place: Some(place),
                    ..blame
                });
            }
        }
        // A container takes its members with it.
        let mut changes: Vec<_> = changes.into_values().collect();
        changes.dedup_by(|(inner, _), (outer, _)| inner.start < outer.end);
        let add = |text: String, stub: &str| with_imports(language, &text, stub, |_| true);
        needed.into_iter().fold(splice(&imported, changes), add)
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
                blame.was_unreadable = item.is_broken || item.keyword.is_empty();
                (String::new(), None, blame)
            }
        }
    }
}
