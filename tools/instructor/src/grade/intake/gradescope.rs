//! Gradescope's export: a folder for each submission, and one file that says whose each is.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::files;
use yaml_rust2::{Yaml, YamlLoader};

use super::sender::{Named, Sender, Submitter};

pub const METADATA: &str = "submission_metadata.yml";
const MOST_BYTES: u64 = 256 << 20;

/// By the name of each submission's folder.
pub fn read(path: &Path) -> Result<BTreeMap<String, Named>> {
    ensure!(
        path.metadata()?.len() <= MOST_BYTES,
        "{METADATA} may be {} MiB at most",
        MOST_BYTES >> 20
    );
    parse(&files::read(path)?)
        .with_context(|| format!("cannot tell whose the submissions are from {METADATA}"))
}

fn parse(text: &str) -> Result<BTreeMap<String, Named>> {
    // An autograder's output that ends in a blank line makes Ruby end the document there.
    let documents = YamlLoader::load_from_str(text)?;
    let entries = documents.iter().filter_map(Yaml::as_hash).flatten();
    let named = entries.map(|(folder, entry)| {
        let people = entry[":submitters"].as_vec().into_iter().flatten();
        let submitters = people.map(|person| Submitter {
            name: word(&person[":name"]),
            id: word(&person[":sid"]),
            email: word(&person[":email"]),
        });
        let submitters =
            Vec::from_iter(submitters.filter(|submitter| !submitter.label().is_empty()));
        let sender = match submitters.is_empty() {
            true => Sender::Plain(word(folder)),
            false => Sender::Gradescope(submitters),
        };
        let when = Some(word(&entry[":created_at"])).filter(|when| !when.is_empty());
        (
            word(folder),
            Named {
                sender,
                when,
                is_late: false,
                own: String::new(),
            },
        )
    });
    let all = BTreeMap::from_iter(named);
    ensure!(!all.is_empty(), "it lists none");
    Ok(all)
}

fn word(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.trim().to_owned(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
