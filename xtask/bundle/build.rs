//! Lists the course's files.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// All but `crates/`, which may hold someone's work and is generated afresh. A handout lacks some of these.
const PARTS: [&str; 21] = [
    ".cargo",
    ".ci",
    ".gitattributes",
    ".github",
    ".gitignore",
    ".helix",
    ".vscode",
    ".zed",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "docs",
    "fixtures",
    "handout.json",
    "modules",
    "rust-analyzer.toml",
    "solutions",
    "tools",
    "xtask",
];
const NEVER: [&str; 3] = ["target", "node_modules", ".DS_Store"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let here = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?);
    let root = here.ancestors().nth(2).ok_or("this is not in a course")?;
    let is_wanted = |entry: &DirEntry| !NEVER.iter().any(|name| entry.file_name() == *name);
    let mut list = String::new();
    for part in PARTS
        .map(|part| root.join(part))
        .iter()
        .filter(|part| part.exists())
    {
        // Watching tools/ as a whole would take in its target directory.
        if !part.ends_with("tools") {
            println!("cargo::rerun-if-changed={}", part.display());
        }
        for entry in WalkDir::new(part)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_wanted)
        {
            let path = entry?.into_path();
            if path.is_file() {
                println!("cargo::rerun-if-changed={}", path.display());
                let name = path
                    .strip_prefix(root)?
                    .to_string_lossy()
                    .replace('\\', "/");
                list += &format!("({name:?}, include_bytes!({path:?})),\n");
            }
        }
    }
    let out = Path::new(&std::env::var("OUT_DIR")?).join("files.rs");
    Ok(std::fs::write(out, format!("&[{list}]"))?)
}
