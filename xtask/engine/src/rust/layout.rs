//! Finding the half-typed parts of a Rust file by its layout, since it has no tokens.

use std::ops::Range;

use super::tokens::with_tokens;

const OPENERS: [&str; 11] = [
    "pub", "fn ", "impl", "const ", "static ", "struct ", "enum ", "use ", "mod ", "type ",
    "trait ",
];

/// The items whose brackets or quotes do not balance. In an `impl`, those are its members if that is enough.
pub fn unreadable(text: &str) -> Vec<Range<usize>> {
    let is_bad = |piece: &Range<usize>| !balances(&text[piece.clone()]);
    let narrowed = pieces(text, 0..text.len(), "")
        .into_iter()
        .filter(is_bad)
        .flat_map(|piece| {
            let members = Vec::from_iter(members(text, &piece).into_iter().filter(is_bad));
            match balances(&blank(text, &members)[piece.clone()]) {
                true => members,
                false => vec![piece],
            }
        });
    narrowed.collect()
}

/// The text with spaces for these parts. Every other byte keeps its place and its line.
pub fn blank(text: &str, parts: &[Range<usize>]) -> String {
    let spaces = |part: &Range<usize>| {
        let bytes = text[part.clone()].bytes();
        (
            part.clone(),
            bytes
                .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
                .collect(),
        )
    };
    crate::text::splice(text, parts.iter().map(spaces).collect())
}

/// The length of the comments and attributes that a piece begins with.
pub fn preamble(piece: &str) -> usize {
    let is_preamble = |line: &&str| {
        ["//", "#["]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let length: usize = piece
        .split_inclusive('\n')
        .take_while(is_preamble)
        .map(str::len)
        .sum();
    piece.len() - piece[length..].trim_start().len()
}

fn balances(text: &str) -> bool {
    with_tokens(text, |_| ()).is_some()
}

/// The pieces between an `impl`'s header and its last line.
fn members(text: &str, piece: &Range<usize>) -> Vec<Range<usize>> {
    let code = &text[piece.clone()];
    let first = code
        .lines()
        .find(|line| line.starts_with([' ', '\t']) && opens(line.trim_start()));
    match (first, code.rfind("\n}")) {
        (Some(first), Some(end)) if code[preamble(code)..].starts_with("impl") => {
            let indent = &first[..first.len() - first.trim_start().len()];
            pieces(text, piece.start..piece.start + end, indent).split_off(1)
        }
        _ => Vec::new(),
    }
}

fn opens(line: &str) -> bool {
    (OPENERS.iter().chain(&["///", "#["])).any(|word| line.starts_with(word))
}

/// A part of a text, cut wherever an item or its doc comment begins at this indent. The first piece is what precedes them.
fn pieces(text: &str, part: Range<usize>, indent: &str) -> Vec<Range<usize>> {
    let preface = part.start..part.start;
    let mut pieces = vec![preface];
    let (mut at, mut in_preamble, mut comment_end) = (part.start, false, 0);
    for line in text[part.clone()].split_inclusive('\n') {
        let code = line.strip_prefix(indent).filter(|_| at >= comment_end);
        if code.is_some_and(opens) && !in_preamble {
            pieces.push(at + indent.len()..at);
        }
        in_preamble = code.is_some_and(|code| {
            code.starts_with("///")
                || code.starts_with("#[")
                || (in_preamble && code.starts_with("//"))
        });
        if code.is_some_and(|code| code.starts_with("/*")) {
            comment_end = text[at..part.end]
                .find("*/")
                .map_or(part.end, |end| at + end);
        }
        if let Some(last) = pieces.last_mut().filter(|_| !line.trim().is_empty()) {
            last.end = at + line.trim_end().len();
        }
        at += line.len();
    }
    pieces
}
