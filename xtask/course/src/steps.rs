//! Cases that play a script of steps.

use serde_json::Value;

use crate::cases::Case;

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
        let Some((input, _)) = case.sides() else {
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
