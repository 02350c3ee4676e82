//! Cases that play a script of steps, and the record of the right answer after each step.
//!
//! With that record, the first wrong step can be found where there are no solutions.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

use crate::cases::{Case, Check};
use crate::{Course, FORMAT, Module, check_format, files};

/// The keys that hold a script, as a list or as a number of steps, and what each calls a step.
const KEYS: [(&str, &str); 6] = [
    ("actions", "action"),
    ("events", "event"),
    ("script", "event"),
    ("steps", "step"),
    ("moves", "move"),
    ("generations", "generation"),
];

/// The steps in a case's input.
pub struct Script<'v> {
    pub noun: &'static str,
    pub count: usize,
    pointer: String,
    value: &'v Value,
}

/// A module's `steps.json`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trails {
    format: u64,
    /// By fixture function and case name.
    cases: BTreeMap<String, Trail>,
}

/// A fingerprint of the case, and what changes in the answer at each step, by JSON pointer.
type Trail = (String, Vec<BTreeMap<String, Value>>);

impl<'v> Script<'v> {
    pub fn of(input: &'v Value) -> Option<Script<'v>> {
        let here = KEYS.into_iter().find_map(|(key, noun)| {
            let value = input.get(key)?;
            let length = value.as_array().map(Vec::len);
            Some(Script {
                noun,
                count: length.or(value.as_u64().map(|count| count as usize))?,
                pointer: format!("/{key}"),
                value,
            })
        });
        here.or_else(|| {
            input.as_object()?.iter().find_map(|(key, part)| {
                let inner = Script::of(part).filter(|inner| inner.value.is_array())?;
                let pointer = format!("/{key}{}", inner.pointer);
                Some(Script { pointer, ..inner })
            })
        })
    }

    /// The step that has this number, counting from 1, unless the script is only a count.
    pub fn step(&self, number: usize) -> Option<&'v Value> {
        self.value.get(number.checked_sub(1)?)
    }

    /// Its case with no step, with one, and so on up to all of them.
    pub fn beginnings(&self, case: &Case) -> Vec<Case> {
        let Check::Call { input, .. } = &case.check else {
            return Vec::new();
        };
        let beginning = |count: usize| {
            let mut input = input.clone();
            *input.pointer_mut(&self.pointer)? = match self.value {
                Value::Array(steps) => steps[..count].into(),
                _ => count.into(),
            };
            Some(case.with_input(input))
        };
        (0..=self.count).filter_map(beginning).collect()
    }
}

/// If each of these answers is a list with an item for each step of its script: whether one more comes first.
pub fn listing(answers: &[(Script, &Value)]) -> Option<bool> {
    [false, true].into_iter().find(|&has_a_start| {
        answers.iter().all(|(script, answer)| {
            answer.as_array().map(Vec::len) == Some(script.count + usize::from(has_a_start))
        })
    })
}

impl Trails {
    /// The file that holds a module's record, from the course's root.
    pub fn file(module: &Module) -> String {
        format!("modules/{}/steps.json", module.name)
    }

    /// A module's record. With no file, it has no trails.
    pub fn load(course: &Course, module: &Module) -> Result<Trails> {
        let file = Trails::file(module);
        let path = course.root.join(&file);
        if !path.exists() {
            return Ok(Trails::default());
        }
        let record: Trails =
            serde_json::from_str(&files::read(&path)?).with_context(|| file.clone())?;
        check_format(record.format).context(file)?;
        Ok(record)
    }

    /// One line for each case. With no trails, there is no file.
    pub fn save(&self, course: &Course, module: &Module) -> Result<()> {
        let path = course.root.join(Trails::file(module));
        if self.cases.is_empty() {
            return Ok(path
                .exists()
                .then(|| std::fs::remove_file(path))
                .unwrap_or(Ok(()))?);
        }
        let line = |(name, trail): (&String, &Trail)| {
            Ok(format!(
                "{}: {}",
                Value::from(&**name),
                serde_json::to_string(trail)?
            ))
        };
        let lines = self.cases.iter().map(line).collect::<Result<Vec<_>>>()?;
        let text = format!(
            "{{\"format\": {FORMAT}, \"cases\": {{\n{}\n}}}}\n",
            lines.join(",\n")
        );
        files::write(&path, text)
    }

    /// The right answers to a case's [beginnings](Script::beginnings), unless it has changed since they were recorded.
    pub fn of(&self, case: &Case) -> Option<Vec<Value>> {
        let (recorded, changes) = self.cases.get(&key(case))?;
        let mut answer = Value::Null;
        let after = |changes: &BTreeMap<String, Value>| {
            for (pointer, value) in changes {
                answer.pointer_mut(pointer)?.clone_from(value);
            }
            Some(answer.clone())
        };
        (*recorded == fingerprint(case)).then(|| changes.iter().map(after).collect())?
    }

    pub fn insert(&mut self, case: &Case, answers: &[Value]) {
        let befores = [&Value::Null].into_iter().chain(answers);
        let changes = befores.zip(answers).map(|(before, after)| {
            let mut changes = BTreeMap::new();
            compare(String::new(), before, after, &mut changes);
            changes
        });
        self.cases
            .insert(key(case), (fingerprint(case), changes.collect()));
    }

    /// Keeps the trails of the fixture functions that pass this test.
    pub fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        (self.cases).retain(|key, _| keeps(key.split(' ').next().unwrap_or_default()));
    }
}

fn key(case: &Case) -> String {
    format!("{} {}", case.function().unwrap_or_default(), case.name)
}

fn fingerprint(case: &Case) -> String {
    let Check::Call {
        input, expected, ..
    } = &case.check
    else {
        return String::new();
    };
    let mut both = Value::from([input.clone(), expected.clone()]);
    both.sort_all_objects();
    files::hash(both.to_string())
}

fn compare(pointer: String, before: &Value, after: &Value, changes: &mut BTreeMap<String, Value>) {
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
