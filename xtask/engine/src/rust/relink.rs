//! Linking a probe's saved objects with newer libraries, in place of compiling it again.
//!
//! That is sound only if nothing of a library that goes into its callers' code has changed. The
//! body of a plain function does not: unoptimised, it is compiled once, in its own crate, and called
//! by a name that does not depend on it. Every other byte of the sources is part of the *interface*.
//! If the objects need a symbol that has gone, the link fails and the probe is compiled after all.

use course::files;

use super::outline::outline;
use crate::language::{Item, Kind};
use crate::sources::Files;
use crate::text::words;

/// A fingerprint of all in a module that its callers' objects may depend on.
pub fn interface(sources: &Files) -> String {
    // A macro could write an `impl` into a body, and an included file could be anything.
    let is_opaque =
        (sources.values()).any(|text| text.contains("macro_rules") || text.contains("include"));
    let mut kept = String::new();
    for (file, text) in sources {
        let items = if is_opaque { Vec::new() } else { outline(text) };
        let mut from = 0;
        kept += file;
        for item in &items {
            match &item.body {
                Some(body) if is_plain(text, item) => {
                    kept += &text[from..body.start];
                    from = body.end;
                }
                _ if matches!(item.keyword, "use" | "impl" | "struct" | "enum" | "type") => {}
                // A panic in it says where it is, and that is compiled into the caller.
                _ => {
                    kept += &format!(
                        "{}:{} ",
                        item.line,
                        item.start - text[..item.start].rfind('\n').unwrap_or(0)
                    )
                }
            }
        }
        kept += &text[from..];
    }
    files::hash(kept)
}

/// Whether this is a function with one compiled body, which can define nothing that others see.
fn is_plain(text: &str, item: &Item) -> bool {
    let Some(body) = item.body.clone().filter(|_| item.kind == Kind::Function) else {
        return false;
    };
    let (header, body) = (&text[item.start..body.start], &text[body]);
    let has_parameters = header.split_once("fn ").is_none_or(|(_, rest)| {
        !rest
            .trim_start_matches(|c: char| c.is_alphanumeric() || c == '_')
            .starts_with('(')
    });
    let is_in_a_generic = item
        .parent
        .clone()
        .is_some_and(|parent| text[parent].contains('<'));
    let has_attributes = text[item.span.start..item.start]
        .lines()
        .any(|line| !line.trim().is_empty() && !line.trim_start().starts_with("//"));
    let has = |text: &str, any: &[&str]| words(text).any(|word| any.contains(&word));
    !(has_parameters
        || is_in_a_generic
        || has_attributes
        || has(header, &["impl", "const", "async", "extern", "where"])
        || has(body, &["impl", "extern"])
        || body.contains('#') && has_an_attribute(body))
}

/// Whether there is an attribute, and not just a colour or a `{:#?}`.
fn has_an_attribute(body: &str) -> bool {
    (body.split('#').skip(1)).any(|rest| rest.trim_start().starts_with(['[', '!', '/']))
}

type Environment = Vec<(String, String)>;

/// The linker's environment and then its command line, from what `--print link-args` wrote.
pub fn parse(printed: &str) -> Option<(Environment, Vec<String>)> {
    let (mut environment, mut line, mut rest) = (Vec::new(), Vec::new(), printed.trim());
    while let Some(quote) = rest.find('"') {
        // Rust quotes as JSON does, but for a few escapes. Those are an error here.
        let mut strings = serde_json::Deserializer::from_str(&rest[quote..]).into_iter::<String>();
        let value = strings.next()?.ok()?;
        match rest[..quote].trim() {
            "" => line.push(value),
            name => environment.push((
                name.strip_suffix('=')
                    .filter(|name| !name.contains(' '))?
                    .to_owned(),
                value,
            )),
        }
        rest = &rest[quote + strings.byte_offset()..];
    }
    (!line.is_empty()).then_some((environment, line))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(text: &str) -> String {
        interface(&Files::from([("lib.rs".to_owned(), text.to_owned())]))
    }

    #[test]
    fn the_body_of_a_plain_function_is_no_part_of_the_interface() {
        for plain in [
            "/// A.\npub fn f(x: &[Vec<u8>]) -> u8 { BODY }\nstruct After;",
            "impl T {\n    fn f(&self) -> &str { \"#fff\"; BODY }\n}",
        ] {
            assert_eq!(
                of(plain),
                of(&plain.replace("BODY", "let x = 1;\n x")),
                "{plain}"
            );
        }
    }

    #[test]
    fn whatever_a_caller_may_compile_in_is() {
        for other in [
            "fn f<T>(x: T) { BODY }",
            "fn f <T>(x: T) { BODY }",
            "fn f(x: impl Copy) { BODY }",
            "fn f() -> impl Copy { BODY }",
            "const fn f() { BODY }",
            "async fn f() { BODY }",
            "#[inline]\nfn f() { BODY }",
            "/// A.\n#[inline] fn f() { BODY }",
            "fn f() { #![inline] BODY }",
            "impl<T> S<T> { fn f() { BODY } }",
            "trait T { fn f() { BODY } }",
            "mod m { fn f<T>() { BODY } }",
            "fn f() { impl Drop for S { fn drop(&mut self) { BODY } } }",
            "macro_rules! m { () => {} }\nfn f() { BODY }",
            "const C: u8 = { BODY };",
            "fn f(BODY: u8) {}",
            "struct S { BODY: u8 }",
        ] {
            assert_ne!(of(other), of(&other.replace("BODY", "ELSE")), "{other}");
        }
    }

    #[test]
    fn so_is_the_line_of_a_generic_function() {
        assert_ne!(
            of("fn f() { 1 }\nfn g<T>() {}"),
            of("fn f() {\n 1 }\nfn g<T>() {}")
        );
    }

    #[test]
    fn a_link_command_is_read_exactly_or_not_at_all() {
        let (environment, line) = parse(r#"LC_ALL="C" "cc" "Zoë's \"x\".o""#).unwrap();
        assert_eq!(environment, [("LC_ALL".into(), "C".into())]);
        assert_eq!(line, ["cc", "Zoë's \"x\".o"]);
        assert_eq!(parse(r#""cc" "\xff.o""#), None);
        assert_eq!(parse(r#"env -u X LC_ALL="C" "cc""#), None);
    }
}
