//! The files that say what a handout or a submission is.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use course::{Course, HANDOUT, check_format, files};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::stays_inside;

const MOST_AUTHORS: usize = 10;
const LONGEST_ID: usize = 100;

/// A handout's `handout.json`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Handout {
    pub format: u64,
    /// What people call it.
    pub version: String,
    /// When it was made, in milliseconds since 1970. This says which of two is newer.
    pub made: u64,
    /// A fingerprint of every other file in it.
    pub files: BTreeMap<String, String>,
}

/// A submission's `submission.json`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Packed {
    pub format: u64,
    /// That of the handout, unless the work was done in the whole course.
    pub version: Option<String>,
    pub authors: Vec<String>,
}

impl Handout {
    pub fn parse(bytes: &[u8]) -> Result<Handout> {
        let handout: Handout = parse(bytes).context(HANDOUT)?;
        for file in handout.files.keys() {
            ensure!(
                stays_inside(file) && !file.contains('\\'),
                "{HANDOUT} lists {file:?}, which is outside the course"
            );
        }
        Ok(handout)
    }

    /// That of this course, unless it is the whole one.
    pub fn of(course: &Course) -> Result<Option<Handout>> {
        let read = || Handout::parse(files::read(&course.root.join(HANDOUT))?.as_bytes());
        course.is_handout().then(read).transpose()
    }
}

impl Packed {
    pub const FILE: &str = "submission.json";

    pub fn parse(bytes: &[u8]) -> Result<Packed> {
        let mut packed: Packed = parse(bytes).context(Packed::FILE)?;
        for id in &mut packed.authors {
            *id = id.trim().to_owned();
        }
        packed.check().context(Packed::FILE)?;
        Ok(packed)
    }

    pub fn check(&self) -> Result<()> {
        ensure!(
            (1..=MOST_AUTHORS).contains(&self.authors.len()),
            "a submission has 1 to {MOST_AUTHORS} authors"
        );
        for (at, id) in self.authors.iter().enumerate() {
            let is_plain = id.chars().any(char::is_alphanumeric)
                && id.chars().count() <= LONGEST_ID
                && !id.contains(char::is_control);
            ensure!(
                is_plain,
                "an author's id is one line of up to {LONGEST_ID} characters, with a letter or a digit in it"
            );
            let is_repeated = self.authors[..at]
                .iter()
                .any(|earlier| earlier.to_lowercase() == id.to_lowercase());
            ensure!(!is_repeated, "the author {id} is named twice");
        }
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let document: serde_json::Value =
        serde_json::from_str(&files::clean(String::from_utf8(bytes.to_vec())?))?;
    check_format(
        document["format"]
            .as_u64()
            .context("it has no format number")?,
    )?;
    Ok(serde_json::from_value(document)?)
}

/// A fingerprint of a file that is the same whatever line ends git or an editor has given it.
pub fn fingerprint(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => files::hash(files::clean(text.to_owned())),
        Err(_) => files::hash(bytes),
    }
}
