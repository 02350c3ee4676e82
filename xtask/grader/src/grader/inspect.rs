//! What can be said of a submission's sources before any is built.

use std::sync::Arc;

use course::Module;
use engine::edits;
use engine::language::Side;
use engine::sources::Sources;

use super::{Grader, Work};
use crate::{Kind, Note, Version};

/// How many notes of one kind are kept about the sources.
const MOST_NOTES: usize = 20;

impl Grader<'_> {
    /// Notes what is odd in the sources. Returns them with any file that they lack, and again with their edits undone.
    pub(super) fn inspect(
        &self,
        version: &Version,
        owner: &str,
        notes: &mut Vec<Note>,
    ) -> (Work, Work) {
        let is_target = |module: &&Module| {
            self.targets
                .iter()
                .any(|target| target.selection.module.id == module.id)
        };
        let targets = self.course().modules.iter().filter(is_target);
        let absent: Vec<&str> = targets
            .map(|module| module.id.as_str())
            .filter(|id| !version.modules.contains_key(*id))
            .collect();
        if !absent.is_empty() && notes.iter().all(|note| note.kind != Kind::Refused) {
            let kind = if absent.len() == self.targets.len() {
                Kind::Empty
            } else {
                Kind::Absent
            };
            notes.push(Note::new(
                kind,
                format!("it has no sources for {}", absent.join(", ")),
            ));
        }
        let (mut handed, mut restored) = (Work::new(), Work::new());
        for module in &self.course().modules {
            let Some(stubs) = self.stubs.get(module.id.as_str()) else {
                continue;
            };
            let (engine, mut files) = (self.builds.engine, stubs.clone());
            let matters = !self.rules.borrow || is_target(&module);
            files.extend(
                version
                    .modules
                    .get(&module.id)
                    .filter(|_| matters)
                    .cloned()
                    .unwrap_or_default(),
            );
            let sources = Sources::new(engine, module, Side::Student, owner, files);
            notes.extend(
                sources
                    .impurities(engine.language)
                    .into_iter()
                    .map(|impure| {
                        let kind = if impure.reaches_outside {
                            Kind::Outside
                        } else {
                            Kind::Impure
                        };
                        Note::new(
                            kind,
                            format!(
                                "{}:{}: `{}`: {}",
                                impure.file, impure.line, impure.what, impure.reason
                            ),
                        )
                    }),
            );
            let (found, mut undone) = (
                edits::find(engine.language, module, &sources, stubs),
                sources.clone(),
            );
            notes.extend(
                found
                    .iter()
                    .map(|edit| Note::new(Kind::Edited, &edit.words)),
            );
            if !found.is_empty() {
                edits::undo(
                    engine.language,
                    &mut undone.files,
                    stubs,
                    &Vec::from_iter(&found),
                );
                undone.variant = "restored".to_owned();
            }
            restored.insert(module.id.clone(), Arc::new(undone));
            handed.insert(module.id.clone(), Arc::new(sources));
        }
        notes.sort_by_key(|note| note.kind);
        *notes = notes
            .chunk_by(|a, b| a.kind == b.kind)
            .flat_map(|kind| kind.iter().take(MOST_NOTES))
            .cloned()
            .collect();
        (handed, restored)
    }
}
