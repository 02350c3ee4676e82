//! What stays the same in code however it is laid out: its essence, its signature and its imports.

use proc_macro2::{Delimiter, TokenTree};

use super::tokens::{group, inside, is_mark, is_word, outside_angles};
use crate::language::Import;

/// Code with its layout, comments, attributes and trailing commas left out.
pub fn flatten(mut tokens: &[TokenTree]) -> String {
    let mut text = String::new();
    while let [token, rest @ ..] = tokens {
        tokens = rest;
        match token {
            _ if is_mark(token, '#') => tokens = rest.get(1..).unwrap_or_default(),
            _ if is_mark(token, ',') && rest.first().is_none_or(|next| is_mark(next, '>')) => {}
            TokenTree::Group(group) => {
                text += &format!("{:?}({}) ", group.delimiter(), flatten(&inside(group)))
            }
            _ => text += &format!("{token} "),
        }
    }
    text
}

/// Code's tokens, with `_` for each variable's or function's name, and without what a formatter adds or drops.
pub fn skeleton(tokens: &[TokenTree]) -> Vec<String> {
    const KEYWORDS: [&str; 16] = [
        "as", "break", "continue", "else", "false", "for", "if", "in", "let", "loop", "match",
        "move", "mut", "return", "true", "while",
    ];
    let mut bones = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let follows = |back: usize, mark: char| {
            at.checked_sub(back)
                .is_some_and(|at| is_mark(&tokens[at], mark))
        };
        let is_a_member =
            (follows(1, '.') && !follows(2, '.')) || (follows(1, ':') && follows(2, ':'));
        match token {
            TokenTree::Group(group) => {
                bones.extend(
                    (group.delimiter() != Delimiter::Brace)
                        .then(|| format!("{:?}", group.delimiter())),
                );
                bones.extend(skeleton(&inside(group)));
            }
            TokenTree::Ident(name) => {
                let name = name.to_string();
                let stays = is_a_member
                    || name.starts_with(char::is_uppercase)
                    || KEYWORDS.contains(&&*name);
                bones.push(if stays { name } else { "_".to_owned() });
            }
            _ if is_mark(token, ',') || is_mark(token, ';') => {}
            _ => bones.push(token.to_string()),
        }
    }
    bones
}

/// What a caller relies on in a function: all but its body and its parameters' names.
pub fn signature(public: bool, header: &[TokenTree]) -> String {
    let plain = outside_angles(header);
    let list = plain
        .iter()
        .find_map(|token| group(token, Delimiter::Parenthesis));
    let mut text = format!("{public} ");
    for (at, token) in header.iter().enumerate() {
        match list.filter(|list| list.span().byte_range() == token.span().byte_range()) {
            Some(list) => text += &types(&inside(list)),
            None if is_mark(token, ',')
                && header.get(at + 1).is_none_or(|next| is_mark(next, '>')) => {}
            None => text += &flatten(std::slice::from_ref(token)),
        }
    }
    text
}

/// A list of parameters without what comes before each one's colon.
fn types(list: &[TokenTree]) -> String {
    let commas: Vec<_> = outside_angles(list)
        .iter()
        .filter(|token| is_mark(token, ','))
        .map(|token| token.span().byte_range())
        .collect();
    let each = list
        .split(|token| commas.contains(&token.span().byte_range()))
        .filter(|parameter| !parameter.is_empty());
    let typed = each.map(|parameter| {
        let from = parameter.iter().position(|token| is_mark(token, ':'));
        flatten(&parameter[from.unwrap_or(usize::from(is_word(&parameter[0], "mut")))..])
    });
    format!("({}) ", typed.collect::<Vec<_>>().join(","))
}

/// Each thing that a `use` of this tree brings in.
pub fn imports(public: bool, tree: &[TokenTree]) -> Vec<Import> {
    let mut found = Vec::new();
    leaves(if public { "pub use " } else { "use " }, tree, &mut found);
    found
}

fn leaves(prefix: &str, tree: &[TokenTree], found: &mut Vec<Import>) {
    let words = |tokens: &[TokenTree]| -> String {
        tokens
            .iter()
            .map(|token| {
                if is_word(token, "as") {
                    " as ".to_owned()
                } else {
                    token.to_string()
                }
            })
            .collect()
    };
    match tree.split_last() {
        Some((TokenTree::Group(list), before)) => {
            let prefix = format!("{prefix}{}", words(before));
            inside(list)
                .split(|token| is_mark(token, ','))
                .for_each(|branch| leaves(&prefix, branch, found));
        }
        Some(_) => {
            let path = format!("{prefix}{}", words(tree)).replace("::self", "");
            let name = match path.rsplit([':', ' ']).next() {
                Some("*" | "_") | None => &path,
                Some(name) => name,
            };
            found.push(Import {
                name: name.to_owned(),
                line: format!("{path};"),
            });
        }
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use crate::language::{imports, lacks};
    use crate::rust::outline::outline;

    fn of(code: &str) -> String {
        outline(code).remove(0).signature
    }

    #[test]
    fn a_signature_is_its_types_however_it_is_written() {
        let given = of(
            "pub fn f<F: Fn(u8) -> u8>(self, a: Map<A, B>, f: F) -> (u8, u8) where A: Copy { todo!() }",
        );
        assert_eq!(
            of(
                "pub fn f<F: Fn(u8) -> u8,>(\n mut self, // mine\n mut b: Map<A, B>, _: F,\n) -> (u8, u8) where A: Copy, { 1 }"
            ),
            given
        );
        for changed in [
            "fn f<F: Fn(u8) -> u8>(self, a: Map<A, B>, f: F) -> (u8, u8) where A: Copy {}",
            "pub fn f<F: Fn(u8) -> u8>(&self, a: Map<A, B>, f: F) -> (u8, u8) where A: Copy {}",
            "pub fn f<F: Fn(u8) -> u8>(self, a: Map<A, C>, f: F) -> (u8, u8) where A: Copy {}",
            "pub fn f<F: Fn(u8) -> u8>(self, a: Map<A, B>, f: F) -> (u8, u16) where A: Copy {}",
        ] {
            assert_ne!(of(changed), given, "{changed}");
        }
    }

    #[test]
    fn an_import_is_taken_apart_and_only_new_names_are_lacking() {
        let given = outline("use a::{self, b::{C, D as E}, f};\npub use g::*;");
        let lines = |theirs: &str| {
            let lacking = imports(&given).filter(|import| lacks(&outline(theirs), &import.name));
            String::from_iter(lacking.map(|import| &*import.line))
        };
        assert_eq!(
            lines(""),
            "use a;use a::b::C;use a::b::D as E;use a::f;pub use g::*;"
        );
        assert_eq!(
            lines("use z::{C, a};\nfn f() {}"),
            "use a::b::D as E;pub use g::*;"
        );
    }
}
