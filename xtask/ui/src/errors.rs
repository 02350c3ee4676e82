//! A compile error, in the compiler's words and in brief.

use engine::recover::CompileError;

use crate::fit::{Part, Spare};
use crate::{BOLD, RED, YELLOW, inert, paint, wrap};

/// These errors. The first is the one that stays if there is no room.
pub fn part(errors: &[&CompileError]) -> Part {
    let Some(first) = errors.first() else {
        return Part::new("");
    };
    let all = Vec::from_iter(errors.iter().map(|error| in_full(error)));
    // The compiler's own layout is no use once its lines wrap.
    let is_too_wide = crate::plain(&all[0])
        .lines()
        .any(|line| line.contains('|') && crate::is_too_wide(line));
    Part::new(all.join("\n"))
        .or(
            Spare::Aside,
            if is_too_wide {
                in_brief(first)
            } else {
                all[0].clone()
            },
        )
        .or(Spare::Detail, in_brief(first))
}

pub fn in_full(error: &CompileError) -> String {
    // A compiler may not quote code that it met in another module's library.
    let is_quoted = |line: &str| line.trim_start().starts_with(char::is_numeric);
    if error.cause.is_none()
        && !error.code.is_empty()
        && !crate::plain(&error.diagnostic.rendered)
            .lines()
            .any(is_quoted)
    {
        return in_brief(error);
    }
    format!(
        "{}\n{}",
        error.diagnostic.rendered.trim_end(),
        advice(error)
    )
}

fn in_brief(error: &CompileError) -> String {
    if error.cause.is_some() {
        return advice(error);
    }
    let diagnostic = &error.diagnostic;
    let heading = format!(
        "{} {}",
        paint(RED.bold(), "error:"),
        paint(BOLD, inert(&diagnostic.message))
    );
    let label = diagnostic
        .label
        .as_ref()
        .filter(|_| diagnostic.places.first() == error.place.as_ref());
    let code = (!error.code.is_empty()).then(|| wrap(&inert(&error.code), "  │ "));
    let lines = [code, label.map(|label| wrap(&inert(label), "  "))];
    wrap(&heading, "") + &String::from_iter(lines.into_iter().flatten()) + &advice(error)
}

fn advice(error: &CompileError) -> String {
    let cause = error.cause.as_ref().map(|cause| {
        format!(
            "A given signature, type or `pub` has been changed, so put it back. In {}.",
            inert(cause)
        )
    });
    let lines = cause.iter().chain(&error.diagnostic.advice);
    lines
        .map(|text| paint(YELLOW, wrap(text, "").trim_end()) + "\n")
        .collect()
}
