//! Finding the module sources in what a student handed in, however it is laid out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use course::{Course, Exercise, HANDOUT, Module};
use engine::Engine;
use engine::rust::{MOST_DEPTH, is_too_deep};
use engine::sources::{self, Files};
use parcel::{Handout, Packed, Tree, is_zip};

use crate::{Kind, Note};

const MOST_BYTES: u64 = 4 << 20;
const MOST_FILES: usize = 1000;
/// How many archives inside a submission are looked in.
const MOST_NESTED: usize = 10;

#[derive(Default)]
pub struct Submission {
    /// Each module's sources, by its id.
    pub modules: BTreeMap<String, Files>,
    /// As `submit` wrote them.
    pub authors: Vec<String>,
    /// That of the handout which it was begun on.
    pub version: Option<String>,
    pub notes: Vec<Note>,
}

impl Submission {
    /// Reads a folder or an archive. One that cannot be read has no modules, and a note that says why.
    pub fn read(engine: &Engine, path: &Path) -> Submission {
        let read = Tree::open(path).and_then(|mut tree| {
            let mut submission = Submission::of_tree(engine, &mut tree)?;
            let archives: Vec<String> = tree
                .names()
                .filter(|name| is_zip(Path::new(name)))
                .map(str::to_owned)
                .collect();
            if submission.modules.is_empty() {
                submission =
                    Submission::of_archives(engine, &mut tree, &archives)?.unwrap_or(submission);
            }
            Ok(submission)
        });
        read.unwrap_or_else(|error| Submission {
            notes: vec![Note::new(Kind::Refused, format!("{error:#}"))],
            ..Submission::default()
        })
    }

    /// The first of some archives that has any work.
    fn of_archives(
        engine: &Engine,
        tree: &mut Tree,
        archives: &[String],
    ) -> Result<Option<Submission>> {
        for name in archives.iter().take(MOST_NESTED) {
            let mut submission = Submission::of_tree(engine, &mut tree.nested(name)?)?;
            if !submission.modules.is_empty() {
                let several = (archives.len() > 1)
                    .then(|| format!("of {} archives, {name} was marked", archives.len()));
                submission
                    .notes
                    .extend(several.map(|text| Note::new(Kind::Layout, text)));
                return Ok(Some(submission));
            }
        }
        Ok(None)
    }

    fn of_tree(engine: &Engine, tree: &mut Tree) -> Result<Submission> {
        let mut submission = Submission::default();
        submission.read_labels(tree);
        let is_seen = |name: &&str| !name.split('/').any(|part| part.starts_with('.'));
        let names: Vec<String> = tree.names().filter(is_seen).map(str::to_owned).collect();
        let code = names
            .iter()
            .filter(|name| name.ends_with(engine.language.suffix()));
        let (course, sources) = (&engine.course, code.cloned().collect());
        let (mut bytes, mut count) = (0, 0);
        for module in &course.modules {
            let folders = folders_of(course, module, &sources);
            let Some(folder) = folders.first() else {
                continue;
            };
            if folders.len() > 1 {
                let text = format!(
                    "{} is there {} times; the one in {folder:?} was marked",
                    module.id,
                    folders.len()
                );
                submission.notes.push(Note::new(Kind::Layout, text));
            }
            let inside = names.iter().filter_map(|name| name.strip_prefix(folder));
            let texts = sources::gather(
                engine.language,
                inside.map(str::to_owned).collect(),
                |inside| {
                    let name = format!("{folder}{inside}");
                    let contents = tree.read(&name, MOST_BYTES)?;
                    (bytes, count) = (bytes + contents.len() as u64, count + 1);
                    ensure!(
                        bytes <= MOST_BYTES && count <= MOST_FILES,
                        "its sources are too large: over {} MiB or {MOST_FILES} files",
                        MOST_BYTES >> 20
                    );
                    ensure!(
                        is_portable(inside),
                        "{name:?} is not a name that a source file can have"
                    );
                    Ok(Some(contents))
                },
            )?;
            if let Some((name, _)) = texts.iter().find(|(_, text)| is_too_deep(text)) {
                anyhow::bail!("{folder}{name}: brackets are nested over {MOST_DEPTH} deep");
            }
            submission.modules.insert(module.id.clone(), texts);
        }
        let links = tree
            .links
            .iter()
            .take(MOST_NESTED)
            .map(|link| format!("{link} is a link, and was not followed"));
        submission
            .notes
            .extend(links.map(|text| Note::new(Kind::Outside, text)));
        Ok(submission)
    }

    fn read_labels(&mut self, tree: &mut Tree) {
        let mut read = |name| {
            tree.shallowest(name)
                .map(|path| tree.read(&path, MOST_BYTES))
        };
        if let Some(Ok(bytes)) = read(HANDOUT) {
            self.version = Handout::parse(&bytes).ok().map(|handout| handout.version);
        }
        match read(Packed::FILE).map(|bytes| Packed::parse(&bytes?)) {
            Some(Ok(packed)) => (self.authors, self.version) = (packed.authors, packed.version),
            Some(Err(error)) => self.notes.push(Note::new(
                Kind::Layout,
                format!("its authors are not known, because of {error:#}"),
            )),
            None => {}
        }
    }
}

/// Whether a path can be written on every system, and means the same on each.
fn is_portable(path: &str) -> bool {
    let is_odd = |c: char| c.is_control() || "\\:*?\"<>|".contains(c);
    let mut folders = path.split('/').rev().skip(1);
    path.len() <= 200 && !path.contains(is_odd) && !folders.any(|folder| folder.ends_with(".rs"))
}

/// The folders that may be a module's `src`, each ending in a slash unless it is the top. The likeliest is first.
///
/// One is known by its path or, failing that, by having all of the module's files.
/// The course's own `solutions/` is never one.
fn folders_of(course: &Course, module: &Module, sources: &BTreeSet<String>) -> Vec<String> {
    let all: BTreeSet<&str> = sources
        .iter()
        .map(|name| &name[..name.rfind('/').map_or(0, |at| at + 1)])
        .collect();
    let mut found = Vec::new();
    for folder in all {
        let lower = folder.to_lowercase();
        let mut upwards = lower.rsplit('/').skip(1).peekable();
        let in_src = upwards.next_if_eq(&"src").is_some();
        let (name, parent) = (
            upwards.next().unwrap_or_default(),
            upwards.next().unwrap_or_default(),
        );
        let mut needed = module.exercises.iter().flat_map(Exercise::functions);
        let has_all =
            needed.all(|function| sources.contains(&format!("{folder}{}", function.file)));
        let is_named = name == module.name && in_src;
        let is_another = course
            .modules
            .iter()
            .any(|other| other.name == name && other.id != module.id);
        if parent != "solutions" && (is_named || (has_all && !is_another)) {
            found.push((
                !is_named,
                parent != "crates",
                folder.matches('/').count(),
                folder.to_owned(),
            ));
        }
    }
    found.sort();
    found.into_iter().map(|(.., folder)| folder).collect()
}
