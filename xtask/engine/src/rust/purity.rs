//! Finding the ways out of purity in a module's source.
//!
//! A module depends only on other modules and serde, so every effect is reached
//! through a keyword, a macro or a path into the standard library. Tokens show
//! all three, inside macro calls too, and need neither a build nor clippy.

use proc_macro2::{Delimiter, TokenTree};

use super::tokens::{group, inside, is_mark, is_word, with_tokens};
use crate::language::Impurity;

const PRINTS: &str = "printing is an effect; return a value and let the caller show it";
const CLOCK: &str = "the clock gives another answer on each call; take the time as an argument";
const WORLD: &str =
    "it reaches outside the program, so the answer no longer depends on the arguments alone";
const THREADS: &str = "threads make the order of events unpredictable";
const GLOBAL: &str =
    "a global is an input that no signature shows; use a `const`, or pass the value in";
const INTERIOR: &str =
    "it lets a value change behind a shared reference; return a new value instead";
const HASH_ORDER: &str =
    "its order differs from run to run; BTreeMap and BTreeSet have a fixed one";
const UNCHECKED: &str = "it steps outside what the compiler can vouch for";
const ELSEWHERE: &str = "it brings in something from outside the module's sources";
const RENAMED: &str = "it hides which parts of the standard library are used; name them";

/// Everything impure in one file. One that cannot be read as Rust is left to the compiler.
pub fn of_text(file: &str, text: &str) -> Vec<Impurity> {
    let mut found = Vec::new();
    with_tokens(text, |tokens| {
        scan(tokens, &mut |token, what, reason| {
            found.push(Impurity {
                file: file.to_owned(),
                line: token.span().start().line,
                what,
                reason: reason.to_owned(),
                reaches_outside: reason == ELSEWHERE,
            });
        })
    });
    found.dedup_by(|a, b| (a.line, &a.reason) == (b.line, &b.reason));
    found
}

type Flag<'f> = &'f mut dyn FnMut(&TokenTree, String, &str);

fn scan(tokens: &[TokenTree], flag: Flag) {
    let mut in_test_item = false;
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| &tokens[at]), &tokens[at + 1..]);
        let follows = |mark| before.is_some_and(|before| is_mark(before, mark));
        if in_test_item {
            in_test_item = !is_mark(token, ';') && group(token, Delimiter::Brace).is_none();
            continue;
        }
        match token {
            TokenTree::Group(group) => match inside(group).as_slice() {
                [name, test]
                    if follows('#') && is_word(name, "cfg") && test.to_string() == "(test)" =>
                {
                    in_test_item = true
                }
                _ if follows('#') && names_a_path(&inside(group)) => {
                    flag(token, "#[path]".to_owned(), ELSEWHERE)
                }
                tokens => scan(tokens, flag),
            },
            TokenTree::Ident(word) => match (word.to_string().trim_start_matches("r#"), after) {
                ("static", _) if follows('\'') => {}
                ("std" | "core", [a, b, rest @ ..]) if is_mark(a, ':') && is_mark(b, ':') => {
                    scan_std_path(rest, flag)
                }
                ("std" | "core", [next, ..]) if is_word(next, "as") => {
                    flag(token, format!("{word} as …"), RENAMED)
                }
                // Handed to a macro, it could be joined to any path.
                ("std", _) => flag(token, "std".to_owned(), RENAMED),
                (name, [bang, TokenTree::Group(_), ..]) if is_mark(bang, '!') => {
                    of_macro(name)
                        .into_iter()
                        .for_each(|reason| flag(token, format!("{name}!"), reason));
                }
                (name, _) => of_word(name)
                    .into_iter()
                    .for_each(|reason| flag(token, name.to_owned(), reason)),
            },
            _ => {}
        }
    }
}

/// Whether an attribute has `path = …`, even inside a `cfg_attr`.
fn names_a_path(attribute: &[TokenTree]) -> bool {
    let nested = |token: &TokenTree| matches!(token, TokenTree::Group(group) if names_a_path(&inside(group)));
    attribute
        .windows(2)
        .any(|pair| is_word(&pair[0], "path") && is_mark(&pair[1], '='))
        || attribute.iter().any(nested)
}

/// Looks at what follows `std::`.
fn scan_std_path(rest: &[TokenTree], flag: Flag) {
    match rest.first() {
        Some(TokenTree::Group(list)) => inside(list)
            .split(|token| is_mark(token, ','))
            .for_each(|path| scan_std_path(path, flag)),
        Some(token) => of_std_module(token.to_string().trim_start_matches("r#"))
            .into_iter()
            .for_each(|reason| flag(token, format!("std::{token}"), reason)),
        None => {}
    }
}

fn of_std_module(name: &str) -> Option<&'static str> {
    Some(match name {
        "fs" | "io" | "net" | "os" | "env" | "path" | "process" | "backtrace" => WORLD,
        "thread" => THREADS,
        "thread_local" => GLOBAL,
        "cell" => INTERIOR,
        "alloc" | "arch" => UNCHECKED,
        "*" | "self" | "$" => RENAMED,
        // `use std::println as say` would otherwise slip through.
        name => return of_macro(name),
    })
}

fn of_macro(name: &str) -> Option<&'static str> {
    Some(match name {
        "print" | "println" | "eprint" | "eprintln" | "dbg" => PRINTS,
        "thread_local" => GLOBAL,
        "include" | "include_str" | "include_bytes" | "env" | "option_env" => ELSEWHERE,
        _ => return None,
    })
}

fn of_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "unsafe" | "extern" | "catch_unwind" | "set_hook" => UNCHECKED,
        "static" => GLOBAL,
        "Instant" | "SystemTime" | "UNIX_EPOCH" => CLOCK,
        "HashMap" | "HashSet" | "RandomState" => HASH_ORDER,
        "RefCell" | "Mutex" | "RwLock" | "OnceLock" | "LazyLock" => INTERIOR,
        "mpsc" | "Condvar" => THREADS,
        _ if word.starts_with("Atomic") => INTERIOR,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<String> {
        of_text("a.rs", text)
            .into_iter()
            .map(|impurity| impurity.what)
            .collect()
    }

    #[test]
    fn each_way_out_is_found() {
        for (code, what) in [
            ("fn f() { vec![println!(\"x\")] }", "println!"),
            ("use std::{fmt, {cell::Cell as C}};", "std::cell"),
            ("fn f() { ::std::fs::read(p) }", "std::fs"),
            ("use std as s;", "std as …"),
            ("use std::println as say;", "std::println"),
            ("use std::time::Instant as Now;", "Instant"),
            ("static mut N: u8 = 0;", "static"),
            ("fn f() { unsafe { g() } }", "unsafe"),
            ("type T = std::collections::HashSet<u8>;", "HashSet"),
            ("use std::sync::atomic::AtomicU32;", "AtomicU32"),
            ("#[path = \"../x.rs\"] mod x;", "#[path]"),
            ("#[cfg_attr(all(), path = \"x\")] mod x;", "#[path]"),
            ("fn f() { join!(std, fs) }", "std"),
            ("use r#std::r#fs;", "std::r#fs"),
            ("fn f() { std::thread::spawn(g) }", "std::thread"),
        ] {
            assert_eq!(found(code), [what], "{code}");
        }
    }

    #[test]
    fn lookalikes_are_left_alone() {
        let code = "use std::{rc::Rc, time::Duration};\n// println!\nenum Cell { A }\nmod io {}\n\
                    fn f(env: &'static str) -> bool { let mut n = \"HashMap\"; env != (n) }\n\
                    #[cfg(test)] mod tests { fn t() { dbg!(1) } }";
        assert_eq!(found(code), [""; 0]);
    }
}
