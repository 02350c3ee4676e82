//! The types of fixture values, and checking JSON against them.
//!
//! They are declared in the manifests rather than taken from a module's Rust,
//! so a malformed fixture is found whatever state the student's code is in.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::{Course, suggestion};

/// The keys of an object, and the type of each.
pub type Fields = BTreeMap<String, Type>;

/// A type as a manifest writes it: `Point`, `Point?`, `[Point]` or `[Point]+`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum Type {
    Bool,
    Text,
    Whole { min: i64, max: i64 },
    Nullable(Box<Type>),
    List { of: Box<Type>, non_empty: bool },
    Named(String),
}

/// What a type's name stands for.
#[derive(Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a type has min and max, or one_of, tuple, fields, tagged or map"
)]
pub enum Shape {
    Record {
        fields: Fields,
    },
    /// An object whose `tag` says which other keys it has.
    Tagged {
        tagged: BTreeMap<String, Fields>,
    },
    Range {
        min: i64,
        max: i64,
    },
    OneOf {
        one_of: Vec<String>,
    },
    Tuple {
        tuple: Vec<Type>,
    },
    /// An object with any keys, and values of this type.
    Map {
        map: Type,
    },
}

/// A place in a value, and what is wrong there.
#[derive(Debug, PartialEq)]
pub struct Misfit {
    /// Such as `.snake[2]`, or empty for the value itself.
    pub place: String,
    pub problem: String,
}

type Fit = Result<(), Misfit>;

impl From<String> for Type {
    fn from(text: String) -> Type {
        let inner = |text: &str| Box::new(Type::from(text.to_owned()));
        let list = |close| {
            text.strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(close))
        };
        if let Some(rest) = text.strip_suffix('?') {
            Type::Nullable(inner(rest))
        } else if let Some(of) = list("]").or_else(|| list("]+")) {
            Type::List {
                of: inner(of),
                non_empty: text.ends_with('+'),
            }
        } else {
            match text.as_str() {
                "bool" => Type::Bool,
                "string" => Type::Text,
                "u32" => Type::Whole {
                    min: 0,
                    max: u32::MAX.into(),
                },
                "i32" => Type::Whole {
                    min: i32::MIN.into(),
                    max: i32::MAX.into(),
                },
                _ => Type::Named(text),
            }
        }
    }
}

impl Type {
    pub(crate) fn check_known(&self, course: &Course) -> anyhow::Result<()> {
        match self {
            Type::Nullable(of) | Type::List { of, .. } => of.check_known(course),
            Type::Named(name) if course.shape(name).is_none() => {
                let known = course.modules.iter().flat_map(|module| module.types.keys());
                anyhow::bail!(
                    "no module defines the type {name}.{}",
                    suggestion(name, known.map(String::as_str))
                )
            }
            _ => Ok(()),
        }
    }

    /// Whether `value` is of this type.
    pub fn check(&self, value: &Value, course: &Course) -> Fit {
        match (self, value) {
            (Type::Bool, Value::Bool(_))
            | (Type::Text, Value::String(_))
            | (Type::Nullable(_), Value::Null) => Ok(()),
            (Type::Bool, _) => wanted("true or false", value),
            (Type::Text, _) => wanted("a string", value),
            (Type::Whole { min, max }, _) => check_whole(*min, *max, value),
            (Type::Nullable(of), _) => of.check(value, course),
            (
                Type::List {
                    non_empty: true, ..
                },
                Value::Array(items),
            ) if items.is_empty() => wanted("a list of one item or more", value),
            (Type::List { of, .. }, Value::Array(items)) => {
                check_items(std::iter::repeat(&**of), items, course)
            }
            (Type::List { .. }, _) => wanted("a list", value),
            (Type::Named(name), _) => course
                .shape(name)
                .map_or(Ok(()), |shape| shape.check(value, course)),
        }
    }
}

impl Shape {
    /// The fields that this value of it has, if it is an object with fixed keys.
    pub fn fields_of(&self, value: &Value) -> Option<&Fields> {
        match self {
            Shape::Record { fields } => Some(fields),
            Shape::Tagged { tagged } => tagged.get(value.get("tag")?.as_str()?),
            _ => None,
        }
    }

    /// The types that it is made of.
    pub(crate) fn parts(&self) -> Vec<&Type> {
        match self {
            Shape::Range { .. } | Shape::OneOf { .. } => Vec::new(),
            Shape::Tuple { tuple } => tuple.iter().collect(),
            Shape::Map { map } => vec![map],
            Shape::Record { fields } => fields.values().collect(),
            Shape::Tagged { tagged } => tagged.values().flat_map(Fields::values).collect(),
        }
    }

    fn check(&self, value: &Value, course: &Course) -> Fit {
        match self {
            Shape::Range { min, max } => check_whole(*min, *max, value),
            Shape::OneOf { one_of } => check_choice(one_of.iter(), value),
            Shape::Tuple { tuple } => match value {
                Value::Array(items) if items.len() == tuple.len() => {
                    check_items(tuple.iter(), items, course)
                }
                _ => wanted(&format!("a list of {} items", tuple.len()), value),
            },
            Shape::Map { map } => match value {
                Value::Object(entries) => entries.iter().try_for_each(|(key, entry)| {
                    map.check(entry, course)
                        .map_err(|misfit| misfit.inside(&format!(".{key}")))
                }),
                _ => wanted("an object", value),
            },
            Shape::Record { fields } => check_fields(fields, None, value, course),
            Shape::Tagged { tagged } => match value.get("tag") {
                None => wanted("an object with a \"tag\"", value),
                Some(tag) => match tag.as_str().and_then(|tag| tagged.get(tag)) {
                    Some(fields) => check_fields(fields, Some("tag"), value, course),
                    None => {
                        check_choice(tagged.keys(), tag).map_err(|misfit| misfit.inside(".tag"))
                    }
                },
            },
        }
    }
}

impl Misfit {
    /// The same misfit, seen from one level further out.
    pub fn inside(self, step: &str) -> Misfit {
        Misfit {
            place: format!("{step}{}", self.place),
            ..self
        }
    }
}

/// Whether `value` is an object of exactly these fields, and perhaps one more that is already checked.
pub fn check_fields(fields: &Fields, also: Option<&str>, value: &Value, course: &Course) -> Fit {
    check_keys(fields.keys().map(String::as_str), also.as_slice(), value)?;
    fields.iter().try_for_each(|(key, part)| {
        part.check(&value[key], course)
            .map_err(|misfit| misfit.inside(&format!(".{key}")))
    })
}

/// Whether `value` is an object with every required key and no unknown one.
pub fn check_keys<'a>(
    mut required: impl Iterator<Item = &'a str> + Clone,
    optional: &[&'a str],
    value: &Value,
) -> Fit {
    let Value::Object(object) = value else {
        return wanted("an object", value);
    };
    let known = required.clone().chain(optional.iter().copied());
    if let Some(key) = object
        .keys()
        .find(|key| !known.clone().any(|known| known == *key))
    {
        let listed = known.clone().collect::<Vec<_>>().join(", ");
        return problem(format!(
            "unknown key \"{key}\" (the keys are {listed}).{}",
            suggestion(key, known)
        ));
    }
    match required.find(|key| !object.contains_key(*key)) {
        Some(key) => problem(format!("the key \"{key}\" is missing")),
        None => Ok(()),
    }
}

fn check_items<'a>(types: impl Iterator<Item = &'a Type>, items: &[Value], course: &Course) -> Fit {
    types
        .zip(items)
        .enumerate()
        .try_for_each(|(index, (part, item))| {
            part.check(item, course)
                .map_err(|misfit| misfit.inside(&format!("[{index}]")))
        })
}

fn check_whole(min: i64, max: i64, value: &Value) -> Fit {
    match value.as_i64() {
        Some(number) if (min..=max).contains(&number) => Ok(()),
        _ => wanted(&format!("a whole number from {min} to {max}"), value),
    }
}

fn check_choice<'a>(choices: impl Iterator<Item = &'a String> + Clone, value: &Value) -> Fit {
    if choices.clone().any(|choice| value == choice) {
        return Ok(());
    }
    let quoted: Vec<String> = choices.map(|choice| format!("\"{choice}\"")).collect();
    wanted(&format!("one of {}", quoted.join(", ")), value)
}

pub(crate) fn wanted(what: &str, found: &Value) -> Fit {
    let found = found.to_string();
    let shown: String = found.chars().take(60).collect();
    let cut = if shown.len() < found.len() { "…" } else { "" };
    problem(format!("expected {what}, found {shown}{cut}"))
}

fn problem(problem: String) -> Fit {
    Err(Misfit {
        place: String::new(),
        problem,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_nest_from_the_outside_in() {
        let named = || Box::new(Type::Named("Point".into()));
        let list = |of, non_empty| Type::List { of, non_empty };
        let parse = |text: &str| Type::from(text.to_owned());
        assert_eq!(parse("[Point]+"), list(named(), true));
        assert_eq!(
            parse("[Point?]"),
            list(Box::new(Type::Nullable(named())), false)
        );
        assert_eq!(
            parse("[[Point]+]"),
            list(Box::new(list(named(), true)), false)
        );
        assert_eq!(
            parse("[Point]?"),
            Type::Nullable(Box::new(list(named(), false)))
        );
    }
}
