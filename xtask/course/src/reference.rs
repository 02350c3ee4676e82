//! What is recorded of a solution's behaviour, so that a failure can be explained where there is no solution.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cases::Case;
use crate::{Course, FORMAT, Module, check_format, files};

/// A module's `reference.json`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reference {
    format: u64,
    /// For a fixture function, the arguments that were seen to change its answer.
    pub uses: BTreeMap<String, Vec<String>>,
    /// By fixture function and case name.
    trails: BTreeMap<String, Trail>,
}

/// What changes in an answer at one step, by JSON pointer.
type Changes = BTreeMap<String, Value>;
/// The changes at each step, after a fingerprint of them and of the case.
type Trail = (String, Vec<Changes>);

impl Reference {
    /// The file that holds a module's record, from the course's root.
    pub fn file(module: &Module) -> String {
        format!("modules/{}/reference.json", module.name)
    }

    /// A module's record. With no file, it is empty.
    pub fn load(course: &Course, module: &Module) -> Result<Reference> {
        let file = Reference::file(module);
        let path = course.root.join(&file);
        if !path.exists() {
            return Ok(Reference::default());
        }
        let record: Reference =
            serde_json::from_str(&files::read(&path)?).with_context(|| file.clone())?;
        check_format(record.format).context(file)?;
        Ok(record)
    }

    /// One line for each entry.
    pub fn save(&self, course: &Course, module: &Module) -> Result<()> {
        let (uses, trails) = (lines(&self.uses)?, lines(&self.trails)?);
        let text = format!(
            "{{\"format\": {FORMAT}, \"uses\": {{{uses}\n}}, \"trails\": {{{trails}\n}}}}\n"
        );
        files::write(&course.root.join(Reference::file(module)), text)
    }

    /// The right answers to a case's [beginnings](crate::steps::Script::beginnings), unless it or they have changed since they were recorded.
    pub fn trail(&self, case: &Case) -> Option<Vec<Value>> {
        let (recorded, changes) = self.trails.get(&key(case))?;
        let mut answer = Value::Null;
        let after = |changes: &Changes| {
            for (pointer, value) in changes {
                answer.pointer_mut(pointer)?.clone_from(value);
            }
            Some(answer.clone())
        };
        (*recorded == fingerprint(case, changes)).then(|| changes.iter().map(after).collect())?
    }

    pub fn add_trail(&mut self, case: &Case, answers: &[Value]) {
        let befores = [&Value::Null].into_iter().chain(answers);
        let changes = befores.zip(answers).map(|(before, after)| {
            let mut changes = BTreeMap::new();
            compare(String::new(), before, after, &mut changes);
            changes
        });
        let changes = Vec::from_iter(changes);
        self.trails
            .insert(key(case), (fingerprint(case, &changes), changes));
    }

    /// Keeps what it has of the fixture functions that pass this test.
    pub fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.uses.retain(|function, _| keeps(function));
        (self.trails).retain(|key, _| keeps(key.split(' ').next().unwrap_or_default()));
    }
}

fn lines(entries: &BTreeMap<String, impl Serialize>) -> Result<String> {
    let each = entries.iter().map(|(key, value)| {
        Ok(format!(
            "\n{}: {}",
            Value::from(&**key),
            serde_json::to_string(value)?
        ))
    });
    Ok(each.collect::<Result<Vec<_>>>()?.join(","))
}

fn key(case: &Case) -> String {
    format!("{} {}", case.function().unwrap_or_default(), case.name)
}

fn fingerprint(case: &Case, changes: &[Changes]) -> String {
    let Some((input, expected)) = case.sides() else {
        return String::new();
    };
    let mut both = Value::from([input.clone(), expected.clone()]);
    both.sort_all_objects();
    files::hash(format!("{both}{}", serde_json::json!(changes)))
}

fn compare(pointer: String, before: &Value, after: &Value, changes: &mut Changes) {
    let is_plain = |key: &String| !key.contains(['/', '~']);
    let mut inner = BTreeMap::new();
    match (before, after) {
        _ if before == after => return,
        (Value::Object(a), Value::Object(b)) if a.keys().eq(b.keys()) && a.keys().all(is_plain) => {
            for (key, part) in b {
                compare(format!("{pointer}/{key}"), &a[key], part, &mut inner);
            }
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            for (at, item) in b.iter().enumerate() {
                compare(format!("{pointer}/{at}"), &a[at], item, &mut inner);
            }
        }
        _ => {}
    }
    let size = |(pointer, value): (&String, &Value)| pointer.len() + value.to_string().len();
    match inner.iter().map(size).sum::<usize>() {
        parts if parts > 0 && parts < size((&pointer, after)) => changes.append(&mut inner),
        _ => _ = changes.insert(pointer, after.clone()),
    }
}
