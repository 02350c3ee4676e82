//! The lints of clippy that point towards what the course teaches, in the course's words.
//!
//! None of them is against a loop as such, or a local `mut`: the lessons allow both.

use super::diagnostics::Setting;
use super::lessons::{self, *};

pub struct Lint {
    names: &'static [&'static str],
    advice: &'static str,
    /// Nothing is said before the lesson that teaches it.
    pub section: Option<Section>,
}

pub const LINTS: &[Lint] = &[
    Lint {
        names: &["needless_range_loop"],
        advice: "The index only fetches each item. Go over the items themselves, and see whether `map`, `filter` or `fold` then says it.",
        section: Some(ITERATORS),
    },
    Lint {
        names: &["bool_comparison"],
        advice: "A `bool` is a condition already. Write `x` or `!x`, with no `== true`.",
        section: None,
    },
    Lint {
        names: &["needless_bool", "needless_bool_assign"],
        advice: "The condition is the answer, so it needs no `if` round it.",
        section: None,
    },
    Lint {
        names: &["needless_return", "let_and_return"],
        advice: "A function's value is its last expression. End with that, and keep `return` for leaving early.",
        section: None,
    },
    Lint {
        names: &["needless_late_init"],
        advice: "`if` and `match` are expressions. Give `let` their value, in place of assigning in each branch.",
        section: None,
    },
    Lint {
        names: &["len_zero", "comparison_to_empty"],
        advice: "`is_empty()` asks this directly.",
        section: None,
    },
    Lint {
        names: &["clone_on_copy"],
        advice: "This type is `Copy`, so it needs no `clone`.",
        section: Some(COPY),
    },
    Lint {
        names: &["redundant_clone"],
        advice: "The original is never used again, so it can be given away with no clone.",
        section: Some(OWNERSHIP),
    },
    Lint {
        names: &["unnecessary_fold"],
        advice: "This fold has a name of its own: `sum`, `product`, `any` or `all`.",
        section: Some(FOLD),
    },
    Lint {
        names: &["search_is_some"],
        advice: "To ask only whether there is such an item, use `any`.",
        section: Some(ALL_AND_ANY),
    },
    Lint {
        names: &["map_flatten"],
        advice: "`map` and then `flatten` is one step: `flat_map`, or `and_then` on an `Option`.",
        section: Some(FLAT_MAP),
    },
    Lint {
        names: &[
            "wildcard_enum_match_arm",
            "match_wildcard_for_single_variants",
        ],
        advice: "Name the variants that this arm stands for. The compiler then tells you when another is added.",
        section: Some(MATCH),
    },
    Lint {
        names: &["unnecessary_unwrap", "redundant_pattern_matching"],
        advice: "Ask an `Option` once: `if let` or `match` tests it and opens it, and `is_some` only tests it.",
        section: Some(OPTION),
    },
    Lint {
        names: &["manual_map"],
        advice: "To change what is in an `Option` and keep `None` as it is, use `map`.",
        section: Some(OPTION),
    },
];

/// For clippy: no code, these lints and no other.
pub fn flags() -> Vec<String> {
    let names = LINTS.iter().flat_map(|lint| lint.names);
    let each = names.map(|name| format!("-Wclippy::{name}"));
    [
        "--emit=metadata,dep-info",
        "--cap-lints=warn",
        "-Aclippy::all",
    ]
    .map(str::to_owned)
    .into_iter()
    .chain(each)
    .collect()
}

/// Changes when what is said does.
pub fn fingerprint() -> String {
    let each = LINTS.iter();
    course::files::hash(String::from_iter(
        each.map(|lint| format!("{:?}{}{:?}", lint.names, lint.advice, lint.section)),
    ))
}

pub fn advice(name: &str, setting: &Setting) -> Option<String> {
    let lint = LINTS.iter().find(|lint| lint.names.contains(&name))?;
    Some(match lint.section {
        Some(section) => format!("{} {}", lint.advice, lessons::see(&[section], setting)?),
        None => lint.advice.to_owned(),
    })
}
