//! How wrong lists stand to their right ones.

use serde_json::Value;

use crate::how::Pair;
use crate::trial::{common, is_short, one, show, tag};

type Items<'t> = &'t [Value];

/// What can be said after "it" of all of these, if they are lists.
pub fn relation<'t>(wrong: &[Pair<'t>]) -> Option<String> {
    let both = |pair: &Pair<'t>| Some((&pair.expected.as_array()?[..], &pair.got.as_array()?[..]));
    let lists: Vec<(Items, Items)> = wrong.iter().map(both).collect::<Option<_>>()?;
    let all = |holds: fn(Items, Items) -> bool| lists.iter().all(|(right, got)| holds(right, got));
    let some_has = |count: usize| lists.iter().any(|(right, _)| right.len() >= count);
    let words = match () {
        () if all(|right, got| right.iter().rev().eq(got)) => "has the right items in reverse",
        () if all(|right, got| right.len() == got.len() && lacking(right, got).is_empty()) => {
            "has the right items in another order"
        }
        () if all(|_, got| got.is_empty()) && some_has(2) => "is empty",
        () if all(|right, got| right.get(..1) == Some(got)) && some_has(3) => {
            "has only the first of its items"
        }
        () if all(|right, got| right.last().map(std::slice::from_ref) == Some(got))
            && some_has(3) =>
        {
            "has only the last of its items"
        }
        () if all(|right, got| is_within(got, right)) => return Some(too_short(&lists)),
        () if all(is_within) => return Some(too_long(&lists)),
        () if all(is_slid) && some_has(3) => {
            "lacks its first item, and has one too many at the end"
        }
        () if all(|right, got| is_slid(got, right)) && some_has(3) => {
            "lacks its last item, and has one too many at the start"
        }
        () => return by_length(&lists),
    };
    Some(words.to_owned())
}

fn too_short<'t>(lists: &[(Items<'t>, Items<'t>)]) -> String {
    let missing = lists.iter().flat_map(|(right, got)| lacking(right, got));
    let ends = ends(lists.iter().copied());
    match (ends, alike(&Vec::from_iter(missing))) {
        (Some((end, true)), Some(what)) => format!("lacks its {end} item ({what})"),
        (Some((end, true)), None) => format!("lacks its {end} item"),
        (_, Some(what)) => format!("lacks {what}"),
        (Some(("last", _)), None) => "stops too soon".to_owned(),
        (Some(_), None) => "starts too late".to_owned(),
        (None, None) => "lacks some items".to_owned(),
    }
}

fn too_long(lists: &[(Items, Items)]) -> String {
    let extra = Vec::from_iter(lists.iter().flat_map(|(right, got)| lacking(got, right)));
    let are_repeats = (lists.iter()).all(|(right, got)| got.iter().all(|it| right.contains(it)));
    let what = alike(&extra).map(|what| format!(" ({what})"));
    let how = match ends(lists.iter().map(|(right, got)| (*got, *right))) {
        _ if are_repeats => "has some of its items more often than it should",
        _ if lists.iter().all(|(right, _)| right.is_empty()) => "has items where none belong",
        Some(("last", true)) => "has one item too many, at the end",
        Some((_, true)) => "has one item too many, at the start",
        Some(("last", _)) => "has more items after the right ones",
        _ => "has all the right items, and others too",
    };
    format!("{how}{}", what.unwrap_or_default())
}

fn by_length(lists: &[(Items, Items)]) -> Option<String> {
    let excess = |(right, got): &(Items, Items)| Some(got.len() as i64 - right.len() as i64);
    match common(lists.iter().map(excess)).filter(|_| lists.len() > 1)? {
        1 => Some("has one item too many".to_owned()),
        -1 => Some("has one item too few".to_owned()),
        _ => None,
    }
}

/// The end that each shorter list lacks of its longer one, and whether that is always by one item.
fn ends<'t>(
    pairs: impl Iterator<Item = (Items<'t>, Items<'t>)> + Clone,
) -> Option<(&'static str, bool)> {
    let by_one = (pairs.clone()).all(|(long, short)| long.len() == short.len() + 1);
    let at_the_end = pairs.clone().all(|(long, short)| long.starts_with(short));
    let at_the_start = pairs.clone().all(|(long, short)| long.ends_with(short));
    match (at_the_end, at_the_start) {
        (true, false) => Some(("last", by_one)),
        (false, true) => Some(("first", by_one)),
        _ => None,
    }
}

/// What all of these items are, in words.
fn alike(items: &[&Value]) -> Option<String> {
    let same =
        common(items.iter().copied().map(Some)).filter(|item| items.len() > 1 && is_short(item));
    let kind = || common(items.iter().copied().map(tag)).map(one);
    let same = same.map(|item| match item.as_array() {
        Some(empty) if empty.is_empty() => "an empty list".to_owned(),
        _ => show(item),
    });
    kind().or(same)
}

/// The items of `all` that `some` has no copy of.
fn lacking<'t>(all: Items<'t>, some: Items<'t>) -> Vec<&'t Value> {
    let mut counts = std::collections::HashMap::<&Value, usize>::new();
    for item in some {
        *counts.entry(item).or_default() += 1;
    }
    let is_lacking = |item: &&'t Value| match counts.get_mut(item) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    all.iter().filter(is_lacking).collect()
}

/// Whether `later` is `list` less its first item, and then one more.
fn is_slid(list: Items, later: Items) -> bool {
    list.len() == later.len() && list.get(1..).is_some_and(|rest| later.starts_with(rest))
}

/// Whether `long` is `short` with more items put in.
fn is_within(short: Items, long: Items) -> bool {
    let mut rest = long.iter();
    short.len() < long.len() && short.iter().all(|item| rest.any(|other| other == item))
}
