//! Rust as tokens.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// Tokens are read by recursion, which must not run out of stack.
pub const MOST_DEPTH: usize = 100;

/// What `read` makes of a text's tokens, unless its brackets or quotes do not balance or are nested too deep.
///
/// `read` must not call this again.
pub fn with_tokens<T>(text: &str, read: impl FnOnce(&[TokenTree]) -> T) -> Option<T> {
    let result = parse(text)
        .filter(|tokens| !is_deep(tokens))
        .map(|tokens| read(&tokens));
    // The tokeniser keeps every text that a thread has read, until it is told this.
    proc_macro2::extra::invalidate_current_thread_spans();
    result
}

/// Whether its brackets are nested over [`MOST_DEPTH`] deep.
pub fn is_too_deep(text: &str) -> bool {
    let answer = parse(text).is_some_and(|tokens| is_deep(&tokens));
    proc_macro2::extra::invalidate_current_thread_spans();
    answer
}

fn parse(text: &str) -> Option<Vec<TokenTree>> {
    Some(text.parse::<TokenStream>().ok()?.into_iter().collect())
}

fn is_deep(tokens: &[TokenTree]) -> bool {
    let one_deeper = |level: &[TokenTree]| {
        let streams = level.iter().filter_map(|token| match token {
            TokenTree::Group(group) => Some(group.stream()),
            _ => None,
        });
        Some(Vec::from_iter(streams.flatten())).filter(|level| !level.is_empty())
    };
    let mut levels = std::iter::successors(one_deeper(tokens), |level| one_deeper(level));
    levels.nth(MOST_DEPTH).is_some()
}

pub fn inside(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

pub fn group(token: &TokenTree, delimiter: Delimiter) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// The tokens that are not between `<` and `>`.
pub fn outside_angles(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let (mut depth, mut in_arrow) = (0_usize, false);
    let outside = |token: &&TokenTree| {
        let closes = is_mark(token, '>') && !in_arrow;
        in_arrow = matches!(token, TokenTree::Punct(punct) if punct.as_char() == '-' && punct.spacing() == Spacing::Joint);
        depth += usize::from(is_mark(token, '<'));
        let was = depth;
        depth = depth.saturating_sub(usize::from(closes));
        was == 0
    };
    tokens.iter().filter(outside).cloned().collect()
}
