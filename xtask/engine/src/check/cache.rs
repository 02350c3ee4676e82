//! What is remembered between runs, each thing under a fingerprint of all it depends on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use course::cases::Case;
use course::{Module, files, fixtures};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Results;
use super::causes::Records;
use crate::Engine;
use crate::parallel::joined;
use crate::sources::{self, Chain};

pub(super) struct Cache<'c> {
    engine: &'c Engine,
    fixture_files: Vec<PathBuf>,
    /// Covers the course's data and the runner itself.
    fingerprint: String,
    of_language: String,
}

/// What is known of one chain of sources.
#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    key: String,
    pub results: Results,
}

/// Which fixture files belong to which module. It exists only if all of them are well formed.
#[derive(Serialize, Deserialize)]
struct Index {
    key: String,
    files: BTreeMap<String, Vec<String>>,
}

impl<'c> Cache<'c> {
    pub fn open(engine: &'c Engine) -> Result<Self> {
        let course = &engine.course;
        let fixture_files = fixtures::own_files(course)?;
        let mut data = fixture_files.clone();
        data.push(course.root.join("Cargo.lock"));
        let records = course.modules.iter().flat_map(Records::files);
        data.extend(records.map(|file| course.root.join(file)));
        // A new harness means a newly built runner.
        let program = std::env::current_exe().and_then(|path| path.metadata());
        let program = program
            .map(|metadata| (metadata.len(), metadata.modified().ok()))
            .ok();
        let (data, of_language) = std::thread::scope(|scope| {
            let of_language = scope.spawn(|| engine.language.fingerprint(engine));
            (files::fingerprint(&data), joined(of_language))
        });
        Ok(Cache {
            engine,
            fixture_files,
            fingerprint: format!("{} {} {program:?}", course.fingerprint, data?),
            of_language: of_language?,
        })
    }

    pub fn fingerprint(&self) -> String {
        format!("{} {}", self.fingerprint, self.of_language)
    }

    /// What is known about these sources: perhaps nothing.
    pub fn load(&self, chain: &Chain) -> Entry {
        let (sources, limits) = (sources::fingerprint(chain), self.engine.limits);
        let key = format!("{} {sources} {limits:?}", self.fingerprint());
        let known = recall::<Entry>(&self.path(chain)).filter(|entry| entry.key == key);
        let results = known.map(|entry| entry.results).unwrap_or_default();
        Entry { key, results }
    }

    /// Whether the checks are still as they were. They are compiled where they are, and not from a copy.
    pub fn is_current(&self) -> Result<bool> {
        Ok(self.engine.language.fingerprint(self.engine)? == self.of_language)
    }

    pub fn save(&self, chain: &Chain, entry: &Entry) -> Result<()> {
        files::write(&self.path(chain), serde_json::to_vec(entry)?)
    }

    fn path(&self, chain: &Chain) -> PathBuf {
        self.engine
            .cache
            .join("verdicts")
            .join(sources::label(chain))
    }

    /// The course's own fixtures for a module. Other modules' files are read only if one has changed.
    pub fn fixtures(&self, module: &Module) -> Result<Vec<Case>> {
        let course = &self.engine.course;
        let path = self.engine.cache.join("fixtures");
        if let Some(index) = recall::<Index>(&path).filter(|index| index.key == self.fingerprint) {
            let files = index.files.get(&module.id).into_iter().flatten();
            return fixtures::load(
                course,
                &files.map(|file| course.root.join(file)).collect::<Vec<_>>(),
            );
        }
        let mut cases = fixtures::load(course, &self.fixture_files)?;
        let mut index = Index {
            key: self.fingerprint.clone(),
            files: BTreeMap::new(),
        };
        for file in cases
            .chunk_by(|a, b| a.file == b.file)
            .map(|chunk| &chunk[0])
        {
            if let Some((owner, _)) = course.exercise(&file.exercise) {
                index
                    .files
                    .entry(owner.id.clone())
                    .or_default()
                    .push(file.file.clone());
            }
        }
        files::write(&path, serde_json::to_vec(&index)?)?;
        cases.retain(|case| module.exercise(&case.exercise).is_some());
        Ok(cases)
    }
}

/// A cache file that is missing, damaged or half written is a miss.
fn recall<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_str(&std::fs::read_to_string(path).ok()?).ok()
}
