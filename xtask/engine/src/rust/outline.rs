//! The items of a Rust file, and where each one is.
//!
//! This works on tokens and never looks inside a body, so it can outline a
//! student's file that does not parse.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenTree};

use super::tokens::{group, inside, is_mark, is_word, outside_angles, with_tokens};
use super::{compare, layout};
use crate::language::{Item, Kind};

const KEYWORDS: [&str; 10] = [
    "fn",
    "struct",
    "enum",
    "trait",
    "type",
    "impl",
    "mod",
    "use",
    "static",
    "macro_rules",
];

pub fn outline(text: &str) -> Vec<Item> {
    let whole = |text: &str| with_tokens(text, |tokens| items(tokens, None));
    whole(text).unwrap_or_else(|| {
        let pieces = layout::unreadable(text);
        let mut found = whole(&layout::blank(text, &pieces)).unwrap_or_default();
        for span in pieces {
            let owner = found.iter().find(|item| item.span.contains(&span.start));
            found.push(broken(text, span, owner));
        }
        found.sort_by_key(|item| item.span.start);
        found
    })
}

/// What a piece that has no tokens seems to be, going by its first words.
fn broken(text: &str, span: Range<usize>, owner: Option<&Item>) -> Item {
    let start = span.start + layout::preamble(&text[span.clone()]);
    let first_line = text[start..span.end].lines().next().unwrap_or_default();
    let mut words = crate::text::words(first_line);
    let keyword = words.find_map(|word| {
        KEYWORDS
            .into_iter()
            .chain(["const"])
            .find(|known| *known == word)
    });
    let keyword = keyword
        .filter(|word| !matches!(*word, "impl" | "use"))
        .unwrap_or_default();
    let name = words
        .next()
        .filter(|_| !keyword.is_empty())
        .unwrap_or_default();
    let path = owner.map_or(name.to_owned(), |owner| format!("{}::{name}", owner.path));
    Item {
        kind: kind(keyword, true),
        keyword,
        key: key(keyword, &path, owner),
        path,
        public: first_line.starts_with("pub"),
        is_broken: true,
        line: text[..start].matches('\n').count() + 1,
        parent: owner.map(header),
        span,
        start,
        ..Item::default()
    }
}

fn kind(keyword: &str, has_body: bool) -> Kind {
    match keyword {
        "fn" if has_body => Kind::Function,
        "use" => Kind::Import,
        "impl" => Kind::Container,
        "mod" => Kind::Submodule,
        _ => Kind::Other,
    }
}

/// A type may have members of one name from several traits, so those go by their `impl`.
fn key(keyword: &str, path: &str, owner: Option<&Item>) -> String {
    match owner.filter(|owner| owner.key.contains(" for ")) {
        Some(owner) => format!("{} {path}", owner.key),
        None => format!("{keyword} {path}"),
    }
}

fn header(container: &Item) -> Range<usize> {
    container.start
        ..container
            .body
            .as_ref()
            .map_or(container.start, |body| body.start)
}

fn items(mut rest: &[TokenTree], owner: Option<&Item>) -> Vec<Item> {
    let mut found = Vec::new();
    while !rest.is_empty() {
        if is_mark(&rest[0], '#') && rest.len() > 2 && is_mark(&rest[1], '!') {
            rest = &rest[3..];
            continue;
        }
        let attributes = rest
            .chunks_exact(2)
            .take_while(|pair| is_mark(&pair[0], '#'))
            .count()
            * 2;
        let (attributes, code) = rest.split_at(attributes);
        if code.is_empty() {
            break;
        }
        let (keyword, named_at, length) = measure(code);
        let (code, after) = code.split_at(length);
        let braces = group(&code[length - 1], Delimiter::Brace);
        let name = if keyword == "impl" {
            implemented_type(&code[named_at..])
        } else {
            code.get(named_at)
                .map(ToString::to_string)
                .unwrap_or_default()
        };
        let path = owner.map_or(name.clone(), |owner| format!("{}::{name}", owner.path));
        let (kind, public) = (kind(keyword, braces.is_some()), is_word(&code[0], "pub"));
        let head = code.get(named_at..length - 1).unwrap_or_default();
        let item = Item {
            kind,
            keyword,
            key: match kind {
                Kind::Container => compare::flatten(&code[..length - 1]),
                _ => key(keyword, &path, owner),
            },
            path,
            signature: match kind {
                Kind::Function => compare::signature(public, head),
                _ => String::new(),
            },
            imports: match kind {
                Kind::Import => compare::imports(public, head),
                _ => Vec::new(),
            },
            public,
            is_broken: false,
            doc: attributes.iter().find_map(doc_line).unwrap_or_default(),
            span: rest[0].span().byte_range().start..code[length - 1].span().byte_range().end,
            start: code[0].span().byte_range().start,
            line: code[0].span().start().line,
            body: braces.map(|braces| braces.span().byte_range()),
            parent: owner.map(header),
        };
        let members = braces
            .filter(|_| kind == Kind::Container)
            .map(|braces| items(&inside(braces), Some(&item)));
        found.push(item);
        found.extend(members.unwrap_or_default());
        rest = after;
    }
    found
}

/// The keyword of the item that `code` starts with, the index after it, and the item's length.
///
/// One that is only half typed ends before the next doc comment or `pub`.
fn measure(code: &[TokenTree]) -> (&'static str, usize, usize) {
    let begins_another = |token: &TokenTree| is_mark(token, '#') || is_word(token, "pub");
    let code = &code[..code[1..]
        .iter()
        .position(begins_another)
        .map_or(code.len(), |at| at + 1)];
    let semicolon = |token: &TokenTree| is_mark(token, ';');
    let first_end = code
        .iter()
        .position(|token| semicolon(token) || group(token, Delimiter::Brace).is_some())
        .unwrap_or(code.len() - 1);
    let header = code[..first_end]
        .iter()
        .take_while(|token| !matches!(token, TokenTree::Punct(_)))
        .enumerate();
    let find = |words: &[&'static str]| {
        header.clone().find_map(|(at, token)| {
            Some((*words.iter().find(|word| is_word(token, word))?, at + 1))
        })
    };
    let (keyword, named_at) = find(&KEYWORDS)
        .or_else(|| find(&["const"]))
        .unwrap_or(("", 0));
    let end = match keyword {
        "use" | "const" | "static" => code.iter().position(semicolon).unwrap_or(first_end),
        _ => first_end,
    };
    (keyword, named_at, end + 1)
}

/// The `Io` of `<A> Io<A> { … }` or of `<A> Clone for Io<A> where … { … }`.
fn implemented_type(header: &[TokenTree]) -> String {
    let plain = outside_angles(header);
    let before_where = plain.iter().take_while(|token| !is_word(token, "where"));
    before_where
        .filter(|token| matches!(token, TokenTree::Ident(_)))
        .last()
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn doc_line(attribute: &TokenTree) -> Option<String> {
    match inside(group(attribute, Delimiter::Bracket)?).as_slice() {
        [name, _, text] if is_word(name, "doc") => {
            Some(text.to_string().trim_matches('"').trim().to_owned())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "//! Café.\nuse a::{b, c};\nconst P: Point = Point { x: 1 };\n\n/// Exercise 1.1: één.\n#[inline]\npub const fn one() -> &'static str { let = \"}\" }\n\nimpl<F: Fn() -> u8> Clone for Io<F> where F: Copy {\n    fn clone(&self) {}\n}\n";

    /// Each item's keyword and path, with `!` after one that is broken.
    fn names(text: &str) -> Vec<String> {
        let name = |item: &Item| {
            format!(
                "{} {}{}",
                item.keyword,
                item.path,
                if item.is_broken { "!" } else { "" }
            )
        };
        outline(text).iter().map(name).collect()
    }

    #[test]
    fn items_are_named_even_if_a_body_does_not_parse() {
        assert_eq!(
            names(FILE),
            ["use a", "const P", "fn one", "impl Io", "fn Io::clone"]
        );
    }

    #[test]
    fn spans_are_bytes_and_include_the_doc_comment() {
        let items = outline(FILE);
        let one = crate::language::function(&items, "one").unwrap();
        assert!(FILE[one.span.clone()].starts_with("/// Exercise 1.1: één.\n#[inline]"));
        assert_eq!(&FILE[one.body.clone().unwrap()], "{ let = \"}\" }");
        assert_eq!(
            (one.line, one.public, one.doc.as_str()),
            (7, true, "Exercise 1.1: één.")
        );
    }

    #[test]
    fn what_is_left_open_breaks_only_its_own_item() {
        let file = |a: &str, c: &str| {
            format!(
                "/// A.\nfn a() {{\n    {a}\n}}\n\n/*\nfn old() {{}}\n*/\nimpl T {{\n    fn b() {{}}\n\n    /// C.\n    pub fn c() {{\n        {c}\n    }}\n}}\n"
            )
        };
        for open in ["if x {", "f(", "x]", "}", "\"é", "/* x"] {
            assert_eq!(
                names(&file("1", open)),
                ["fn a", "impl T", "fn T::b", "fn T::c!"],
                "{open}"
            );
        }
        assert_eq!(
            names(&file("(", "(")),
            ["fn a!", "impl T", "fn T::b", "fn T::c!"]
        );
    }

    #[test]
    fn a_half_typed_item_does_not_swallow_the_next() {
        assert_eq!(
            names("fn a()\n/// B.\nfn b() {}\nstray\npub fn c() {}\nlast"),
            ["fn a", "fn b", " stray", "fn c", " last"]
        );
    }
}
