//! What `grade` remembers in its folder, so that a later run marks only what has changed and loses no row.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use course::{FORMAT, check_format, files};
use engine::{Engine, Lock};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::intake::Sender;
use super::settings::Settings;
use super::{adjustments, output};

const FOLDER: &str = ".ledger";
const INDEX: &str = "index.json";

pub struct Ledger {
    folder: PathBuf,
    pub index: Index,
    _lock: Lock,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    format: u64,
    /// The number of the latest run.
    pub run: u64,
    /// The download that was marked first, and how the latest run marked.
    pub class: Option<(PathBuf, Settings)>,
    /// The ids of the exercises.
    pub columns: Vec<String>,
    /// Sorted by name.
    pub entries: Vec<Entry>,
    /// A fingerprint of each file as it was written, by its path in the folder.
    pub written: BTreeMap<String, String>,
    /// Each row's latest mark.
    pub percents: BTreeMap<String, u64>,
}

/// One upload.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// The download that it came in.
    pub from: PathBuf,
    pub sender: Sender,
    pub when: Option<String>,
    pub is_late: bool,
    pub authors: Vec<String>,
    /// A fingerprint of its files. With none, only its marks are known, and it cannot be marked again.
    pub contents: Option<String>,
    /// The run that first had these contents, and the last that had them.
    pub since: u64,
    pub seen: u64,
}

/// What there is of each entry, each in a file of its own, so that a large class takes no more memory than a small one.
#[derive(Clone, Copy, Debug)]
pub enum Paper {
    Submission,
    Marked,
    Feedback,
    Junit,
    Sources,
}

impl Ledger {
    /// That of a folder that is new, or empty, or holds earlier marks. `ours` may be in it too.
    pub fn open(engine: &Engine, out: &Path, ours: &[&Path]) -> Result<Ledger> {
        let folder = out.join(FOLDER);
        let is_ours = |path: &PathBuf| {
            path.ends_with(adjustments::FILE)
                || ours
                    .iter()
                    .any(|own| own.canonicalize().ok() == path.canonicalize().ok())
        };
        let has_marks = output::TABLES.iter().all(|file| out.join(file).is_file());
        ensure!(
            folder.exists()
                || has_marks
                || (!out.is_file() && files::list(out)?.iter().all(is_ours)),
            "{} holds something other than earlier marks. Choose a new or an empty folder",
            out.display()
        );
        let mut ledger = Ledger {
            _lock: engine.lock(&folder)?,
            folder,
            index: Index::default(),
        };
        let index = ledger.folder.join(INDEX);
        if index.exists() {
            let damaged = || {
                format!(
                    "{} is damaged. Delete its folder: the marks beside it are kept",
                    index.display()
                )
            };
            ledger.index = serde_json::from_str(&files::read(&index)?).with_context(damaged)?;
            check_format(ledger.index.format).with_context(|| index.display().to_string())?;
        } else if has_marks {
            output::adopt(out, &mut ledger).with_context(|| {
                format!(
                    "cannot read the earlier marks in {}. Choose a new folder",
                    out.display()
                )
            })?;
        }
        ledger.index.format = FORMAT;
        ledger.index.run += 1;
        Ok(ledger)
    }

    /// Takes in this run's uploads. One replaces an earlier one that it is a new copy of, or a new name for.
    pub fn admit(&mut self, mut new: Vec<Entry>, is_single: bool) {
        for old in std::mem::take(&mut self.index.entries) {
            let is_in_its_place = |it: &Entry| {
                let is_from_there =
                    it.from.starts_with(&old.from) || old.from.starts_with(&it.from);
                let is_theirs = it.authors == old.authors || !is_single;
                it.name == old.name && (it.contents == old.contents || (is_from_there && is_theirs))
            };
            let is_renamed = |it: &Entry| {
                it.since == self.index.run && it.from == old.from && it.contents == old.contents
            };
            match new
                .iter_mut()
                .find(|it| it.seen == self.index.run && is_in_its_place(it))
            {
                Some(successor) if successor.contents == old.contents => {
                    successor.since = old.since
                }
                Some(_) => {}
                None => self
                    .index
                    .entries
                    .extend((!new.iter().any(is_renamed)).then_some(old)),
            }
        }
        self.index.entries.extend(new);
        self.index
            .entries
            .sort_by(|a, b| (&a.name, &a.authors).cmp(&(&b.name, &b.authors)));
    }

    pub fn save(&self) -> Result<()> {
        files::write_durably(&self.folder.join(INDEX), serde_json::to_vec(&self.index)?)
    }

    pub fn put(&self, entry: &Entry, paper: Paper, value: &impl Serialize) -> Result<()> {
        files::write(&self.path(entry, paper), serde_json::to_vec(value)?)
    }

    pub fn get<T: DeserializeOwned>(&self, entry: &Entry, paper: Paper) -> Result<T> {
        let read = || {
            anyhow::Ok(serde_json::from_str(&files::read(
                &self.path(entry, paper),
            )?)?)
        };
        read().with_context(|| {
            format!(
                "what was kept of {} is damaged. Mark the class again, with --fresh",
                entry.name
            )
        })
    }

    fn path(&self, entry: &Entry, paper: Paper) -> PathBuf {
        let key = files::hash(format!("{} {:?}", entry.name, entry.contents));
        self.folder.join(key).join(format!("{paper:?}.json"))
    }
}
