//! Reading a folder or a zip archive that someone else made. Nothing is ever unpacked to disk by its own name.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use course::files::Scratch;
use walkdir::WalkDir;
use zip::ZipArchive;

const MOST_PACKED_BYTES: u64 = 256 << 20;
const MOST_UNPACKED_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 100_000;
/// Folders that hold nobody's work.
const LITTER: [&str; 5] = ["target", "__MACOSX", ".git", "node_modules", "backups"];

pub struct Tree {
    store: Store,
    /// Each plain file's path, with forward slashes, and its number in the archive.
    files: BTreeMap<String, usize>,
    /// The symbolic links in it, which are never followed.
    pub links: Vec<String>,
    /// Holds the archive, if that was inside another.
    _copy: Option<Scratch>,
}

enum Store {
    Folder(PathBuf),
    Zip(ZipArchive<File>),
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Whether a path with forward slashes leads nowhere but down, on any system.
pub fn stays_inside(path: &str) -> bool {
    let has_drive = path.as_bytes().get(1) == Some(&b':');
    !path.starts_with('/') && !has_drive && path.split('/').all(|part| part != "..")
}

fn is_litter(path: &str) -> bool {
    path.split('/')
        .any(|part| LITTER.contains(&part) || part.starts_with("._"))
}

impl Tree {
    pub fn open(path: &Path) -> Result<Tree> {
        match path.is_dir() {
            true => Tree::of_folder(path),
            false => Tree::of_zip(File::open(path)?),
        }
    }

    fn of_folder(root: &Path) -> Result<Tree> {
        let (mut files, mut links) = (BTreeMap::new(), Vec::new());
        let name = |path: &Path| course::files::relative(path, root);
        let walk = WalkDir::new(root).sort_by_file_name().into_iter();
        for (count, entry) in walk
            .filter_entry(|entry| !is_litter(&name(entry.path())))
            .enumerate()
        {
            ensure!(
                count < MOST_ENTRIES,
                "it holds more than {MOST_ENTRIES} files"
            );
            let entry = entry?;
            if entry.file_type().is_file() {
                files.insert(name(entry.path()), 0);
            } else if entry.file_type().is_symlink() && entry.depth() > 0 {
                links.push(name(entry.path()));
            }
        }
        Ok(Tree {
            _copy: None,
            store: Store::Folder(root.to_owned()),
            files,
            links,
        })
    }

    fn of_zip(file: File) -> Result<Tree> {
        ensure!(
            file.metadata()?.len() <= MOST_PACKED_BYTES,
            "the archive is too large: over {} MiB",
            MOST_PACKED_BYTES >> 20
        );
        let mut zip = ZipArchive::new(file).context("it is not a zip archive that can be read")?;
        ensure!(
            zip.len() <= MOST_ENTRIES,
            "the archive is too large: over {MOST_ENTRIES} files"
        );
        let (mut files, mut links, mut bytes) = (BTreeMap::new(), Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            // Some Windows tools write backslashes.
            let name = entry.name().replace('\\', "/");
            ensure!(
                stays_inside(&name),
                "the archive escapes its folder, with {name:?}"
            );
            bytes = bytes.saturating_add(entry.size());
            let name = name
                .split('/')
                .filter(|part| !matches!(*part, "" | "."))
                .collect::<Vec<_>>()
                .join("/");
            if entry.is_symlink() && !is_litter(&name) {
                links.push(name);
            } else if entry.is_file() && !is_litter(&name) {
                files.insert(name, index);
            }
        }
        ensure!(
            bytes <= MOST_UNPACKED_BYTES,
            "the archive is too large: over {} MiB when unpacked",
            MOST_UNPACKED_BYTES >> 20
        );
        Ok(Tree {
            _copy: None,
            store: Store::Zip(zip),
            files,
            links,
        })
    }

    /// The paths of its files, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.files.keys().map(String::as_str)
    }

    /// The path of the least deep file that has this name.
    pub fn shallowest(&self, name: &str) -> Option<String> {
        let named = self
            .names()
            .filter(|path| path.rsplit('/').next() == Some(name));
        named
            .min_by_key(|path| path.matches('/').count())
            .map(str::to_owned)
    }

    /// A file's contents. More than `most` bytes is an error, whatever size it claims.
    pub fn read(&mut self, name: &str, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(name, most, &mut bytes)?;
        Ok(bytes)
    }

    /// A zip archive that is inside it.
    pub fn nested(&mut self, name: &str) -> Result<Tree> {
        let scratch = Scratch::new(&std::env::temp_dir())?;
        let copy = scratch.path().join("nested.zip");
        self.copy(name, MOST_PACKED_BYTES, &mut File::create_new(&copy)?)?;
        let tree = Tree::of_zip(File::open(copy)?).with_context(|| name.to_owned())?;
        Ok(Tree {
            _copy: Some(scratch),
            ..tree
        })
    }

    fn copy(&mut self, name: &str, most: u64, to: &mut impl std::io::Write) -> Result<()> {
        let Some(&index) = self.files.get(name) else {
            bail!("{name} is missing");
        };
        let reader: Box<dyn Read> = match &mut self.store {
            Store::Folder(root) => {
                Box::new(File::open(root.join(name)).with_context(|| name.to_owned())?)
            }
            Store::Zip(zip) => Box::new(zip.by_index(index).with_context(|| name.to_owned())?),
        };
        let copied =
            std::io::copy(&mut reader.take(most + 1), to).with_context(|| name.to_owned())?;
        ensure!(
            copied <= most,
            "{name} is too large: over {} MiB",
            most >> 20
        );
        Ok(())
    }
}

#[test]
fn only_a_path_that_leads_down_stays_inside() {
    assert!(["a/b.rs", "a..b/..c", "./a"].into_iter().all(stays_inside));
    assert!(
        !["../a", "a/../../b", "/etc/a", "C:/a", "c:a"]
            .into_iter()
            .any(stays_inside)
    );
}
