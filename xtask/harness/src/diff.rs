//! Where two JSON values differ, and how to write a value briefly.

use serde_json::Value;

use crate::Mismatch;

/// A list that is written in this many characters is compared whole.
const SHORT: usize = 56;

/// One place where the expected value and the one got differ.
#[derive(Debug, PartialEq)]
pub struct Difference {
    /// Such as `game.snake[2]`; empty for the value itself.
    pub place: String,
    pub expected: String,
    pub got: String,
}

/// The first `most` differences.
pub fn differences(mismatch: &Mismatch, most: usize) -> Vec<Difference> {
    let mut found = Vec::new();
    compare(
        "",
        Some(&mismatch.expected),
        Some(&mismatch.got),
        most,
        &mut found,
    );
    found
}

/// The first few differences, on one line.
pub fn summary(mismatch: &Mismatch) -> String {
    let describe = |Difference {
                        place,
                        expected,
                        got,
                    }| match place.as_str() {
        "" => format!("expected {expected}, got {got}"),
        place => format!("{place}: expected {expected}, got {got}"),
    };
    differences(mismatch, 4)
        .into_iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join("; ")
}

fn compare(
    place: &str,
    expected: Option<&Value>,
    got: Option<&Value>,
    most: usize,
    found: &mut Vec<Difference>,
) {
    if expected == got || found.len() >= most {
        return;
    }
    let field = |key: &str| {
        if place.is_empty() {
            key.to_owned()
        } else {
            format!("{place}.{key}")
        }
    };
    let short =
        |value: Option<&Value>| value.is_some_and(|value| !brief(value, SHORT).ends_with('…'));
    match (expected, got) {
        (Some(Value::Object(a)), Some(Value::Object(b))) if a.get("tag") == b.get("tag") => {
            for key in a.keys().chain(b.keys().filter(|key| !a.contains_key(*key))) {
                compare(&field(key), a.get(key), b.get(key), most, found);
            }
        }
        (Some(Value::Array(a)), Some(Value::Array(b))) if !(short(expected) && short(got)) => {
            let differing = (0..a.len().max(b.len())).filter(|&index| a.get(index) != b.get(index));
            // After an item too many or too few, everything differs: the first is enough.
            let shown = if a.len() == b.len() { most } else { 1 };
            if a.len() != b.len() {
                found.push(Difference {
                    place: field("length"),
                    expected: a.len().to_string(),
                    got: b.len().to_string(),
                });
            }
            for index in differing.take(shown) {
                compare(
                    &format!("{place}[{index}]"),
                    a.get(index),
                    b.get(index),
                    most,
                    found,
                );
            }
        }
        _ => {
            let write = |value: Option<&Value>| {
                value.map_or("nothing".to_owned(), |value| brief(value, 160))
            };
            found.push(Difference {
                place: place.to_owned(),
                expected: write(expected),
                got: write(got),
            });
        }
    }
}

/// A value on one line, with its tag in front as in Rust. If it is cut, it ends in `…`.
pub fn brief(value: &Value, width: usize) -> String {
    let mut text = String::new();
    // No character is longer than four bytes, so this is enough to fill the width.
    write(value, &mut text, width * 4);
    match text.char_indices().nth(width) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

fn write(value: &Value, out: &mut String, room: usize) {
    let mut list =
        |open: &str, close: char, items: &mut dyn Iterator<Item = (Option<&String>, &Value)>| {
            out.push_str(open);
            for (index, (key, item)) in items.enumerate() {
                if out.len() > room {
                    return;
                }
                out.push_str(if index == 0 { "" } else { ", " });
                out.extend(key.map(|key| format!("{key}: ")));
                write(item, out, room);
            }
            out.push(close);
        };
    match value {
        Value::Array(items) => list("[", ']', &mut items.iter().map(|item| (None, item))),
        Value::Object(fields) => {
            let tag = fields.get("tag").and_then(Value::as_str);
            let mut rest = fields
                .iter()
                .filter(|(key, _)| tag.is_none() || *key != "tag")
                .map(|(key, item)| (Some(key), item));
            match tag {
                Some(tag) if fields.len() == 1 => out.push_str(tag),
                Some(tag) => list(&format!("{tag} {{"), '}', &mut rest),
                None => list("{", '}', &mut rest),
            }
        }
        _ => out.push_str(&value.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn says(expected: Value, got: Value) -> String {
        summary(&Mismatch { expected, got })
    }

    #[test]
    fn only_the_fields_that_differ_are_named() {
        let expected = json!({"best": 3, "game": {"frame": 0, "snake": [[1, 1], [0, 1]]}});
        let got = json!({"best": 3, "game": {"frame": 8, "snake": [[2, 1], [1, 1]]}});
        assert_eq!(
            says(expected, got),
            "game.frame: expected 0, got 8; game.snake: expected [[1, 1], [0, 1]], got [[2, 1], [1, 1]]"
        );
    }

    #[test]
    fn a_long_list_shows_its_length_and_its_first_difference() {
        let numbers = |from| json!((from..100).collect::<Vec<u32>>());
        assert_eq!(
            says(numbers(0), numbers(1)),
            "length: expected 100, got 99; [0]: expected 0, got 1"
        );
    }

    #[test]
    fn different_variants_are_shown_whole() {
        let turn = json!({"tag": "Turn", "dir": "Up"});
        assert_eq!(
            says(turn, json!({"tag": "Tick"})),
            "expected Turn {dir: \"Up\"}, got Tick"
        );
    }
}
