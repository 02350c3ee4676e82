//! Reading files, folders and archives that someone else made. Nothing is ever unpacked to disk by its own name.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use course::files::{self, Scratch};
use walkdir::WalkDir;
use zip::ZipArchive;

pub const MOST_PACKED_BYTES: u64 = 256 << 20;
const MOST_UNPACKED_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 100_000;
/// Folders that hold nobody's work.
const LITTER: [&str; 5] = ["target", "__MACOSX", ".git", "node_modules", "backups"];
/// How the names of the archives that can be read end.
const READABLE: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];
/// And those of the ones that cannot.
const UNREADABLE: [&str; 9] = [
    ".rar", ".7z", ".tar.xz", ".tar.bz2", ".tar.zst", ".xz", ".bz2", ".zst", ".gz",
];

#[derive(Default)]
pub struct Tree {
    /// Each plain file, by its path with forward slashes.
    files: BTreeMap<String, Stored>,
    /// The symbolic links in it, which are never followed.
    pub links: Vec<String>,
    zip: Option<ZipArchive<File>>,
    /// Holds copies: of a tar archive's files, and of archives that were inside a zip.
    scratch: Option<Scratch>,
}

enum Stored {
    OnDisk(PathBuf),
    /// With its number there.
    InZip(usize),
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// A name that is an archive's, less its ending. The archive may be of a kind that cannot be read.
pub fn archive_stem(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let mut endings = READABLE.iter().chain(&UNREADABLE);
    Some(&name[..endings.find_map(|ending| lower.strip_suffix(ending))?.len()])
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

/// An entry's name in an archive as a plain path, unless it is litter.
fn tidy(name: &str) -> Result<Option<String>> {
    // Some Windows tools write backslashes.
    let name = name.replace('\\', "/");
    ensure!(
        stays_inside(&name),
        "the archive escapes its folder, with {name:?}"
    );
    let parts = name.split('/').filter(|part| !matches!(*part, "" | "."));
    Ok(Some(Vec::from_iter(parts).join("/")).filter(|name| !is_litter(name)))
}

fn check_size(entries: usize, bytes: u64) -> Result<()> {
    ensure!(
        entries <= MOST_ENTRIES,
        "the archive is too large: over {MOST_ENTRIES} files"
    );
    ensure!(
        bytes <= MOST_UNPACKED_BYTES,
        "the archive is too large: over {} MiB when unpacked",
        MOST_UNPACKED_BYTES >> 20
    );
    Ok(())
}

impl Tree {
    /// A folder or an archive.
    pub fn open(path: &Path) -> Result<Tree> {
        match path.is_dir() {
            true => Tree::of_parts(&[(String::new(), path.to_owned())]),
            false => Tree::of_archive(path, &path.to_string_lossy()),
        }
    }

    /// Files and folders from anywhere, each under the name given. A folder with no name is the top.
    pub fn of_parts(parts: &[(String, PathBuf)]) -> Result<Tree> {
        let mut tree = Tree::default();
        for (top, root) in parts {
            let name = |path: &Path| {
                format!("{top}/{}", files::relative(path, root))
                    .trim_matches('/')
                    .to_owned()
            };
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
                    tree.files
                        .insert(name(entry.path()), Stored::OnDisk(entry.into_path()));
                } else if entry.file_type().is_symlink() && (entry.depth() > 0 || !root.is_dir()) {
                    tree.links.push(name(entry.path()));
                }
            }
        }
        Ok(tree)
    }

    /// The archive in this file, whose kind is told by `name`.
    fn of_archive(path: &Path, name: &str) -> Result<Tree> {
        let (file, name) = (File::open(path)?, name.to_ascii_lowercase());
        ensure!(
            file.metadata()?.len() <= MOST_PACKED_BYTES,
            "the archive is too large: over {} MiB",
            MOST_PACKED_BYTES >> 20
        );
        match READABLE.into_iter().find(|ending| name.ends_with(ending)) {
            Some(".tar") => Tree::of_tar(file),
            Some(".tar.gz" | ".tgz") => Tree::of_tar(flate2::read::MultiGzDecoder::new(file)),
            None if archive_stem(&name).is_some() => bail!(
                "this kind of archive cannot be read. Use one of {}",
                READABLE.join(", ")
            ),
            _ => Tree::of_zip(file),
        }
    }

    fn of_zip(file: File) -> Result<Tree> {
        let mut zip = ZipArchive::new(file).context("it is not a zip archive that can be read")?;
        let (mut tree, mut bytes, count) = (Tree::default(), 0_u64, zip.len());
        for index in 0..count {
            let entry = zip.by_index_raw(index)?;
            bytes = bytes.saturating_add(entry.size());
            check_size(count, bytes)?;
            match tidy(entry.name())? {
                Some(name) if entry.is_symlink() => tree.links.push(name),
                Some(name) if entry.is_file() => _ = tree.files.insert(name, Stored::InZip(index)),
                _ => {}
            }
        }
        tree.zip = Some(zip);
        Ok(tree)
    }

    fn of_tar(reader: impl Read) -> Result<Tree> {
        const DAMAGED: &str = "it is not a tar archive that can be read";
        let (mut tree, mut bytes) = (Tree::default(), 0_u64);
        let mut archive = tar::Archive::new(reader.take(MOST_UNPACKED_BYTES));
        for (index, entry) in archive.entries()?.enumerate() {
            let mut entry = entry.context(DAMAGED)?;
            bytes = bytes.saturating_add(entry.size());
            check_size(index + 1, bytes)?;
            let kind = entry.header().entry_type();
            match tidy(&String::from_utf8_lossy(&entry.path_bytes()))? {
                Some(name) if kind.is_symlink() || kind.is_hard_link() => tree.links.push(name),
                Some(name) if kind.is_file() => {
                    let copy = tree.spare_path(index)?;
                    io::copy(&mut entry, &mut File::create(&copy)?).context(DAMAGED)?;
                    tree.files.insert(name, Stored::OnDisk(copy));
                }
                _ => {}
            }
        }
        Ok(tree)
    }

    fn spare_path(&mut self, number: usize) -> Result<PathBuf> {
        let scratch = match self.scratch.take() {
            Some(scratch) => scratch,
            None => Scratch::new(&std::env::temp_dir())?,
        };
        Ok(self.scratch.insert(scratch).path().join(number.to_string()))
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

    /// Where one of its files is on disk, for as long as this tree lasts.
    pub fn on_disk(&mut self, name: &str) -> Result<PathBuf> {
        let copy = match self.files.get(name) {
            Some(Stored::OnDisk(path)) => return Ok(path.clone()),
            Some(&Stored::InZip(index)) => self.spare_path(index)?,
            None => bail!("{name} is missing"),
        };
        self.copy(name, MOST_PACKED_BYTES, &mut File::create(&copy)?)?;
        Ok(copy)
    }

    /// An archive that is inside it.
    pub fn nested(&mut self, name: &str) -> Result<Tree> {
        Tree::of_archive(&self.on_disk(name)?, name)
    }

    fn copy(&mut self, name: &str, most: u64, to: &mut impl io::Write) -> Result<()> {
        let reader: Box<dyn Read> = match (self.files.get(name), &mut self.zip) {
            (Some(Stored::OnDisk(path)), _) => {
                Box::new(File::open(path).with_context(|| name.to_owned())?)
            }
            (Some(&Stored::InZip(index)), Some(zip)) => {
                Box::new(zip.by_index(index).with_context(|| name.to_owned())?)
            }
            _ => bail!("{name} is missing"),
        };
        let copied = io::copy(&mut reader.take(most + 1), to).with_context(|| name.to_owned())?;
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
