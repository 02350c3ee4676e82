//! Looking for one change to the inputs that makes every answer right.

use anyhow::Result;
use course::cases::Case;
use course::shape::{Fields, Shape, Type, check_fields};
use course::{Call, Course};
use serde_json::Value;

use crate::trial::{answer, sides};
use crate::{Explainer, Run};

/// With fewer cases, a change could suit them all by chance.
const LEAST_CASES: usize = 4;

/// A part of the input.
struct Slot<'c> {
    pointer: String,
    /// Such as `state.width`.
    name: String,
    kind: &'c Type,
}

/// Each has the places of its slots, as JSON pointers.
enum Change {
    Swap(String, String),
    /// The first gets the second's value.
    Copy(String, String),
    Add(Vec<String>, i64),
    Reverse(String),
    DropFirst(String),
    DropLast(String),
}

pub fn find(explainer: &Explainer, call: &Call, runs: &[Run]) -> Result<Option<String>> {
    let (failing, passing): (Vec<Run>, Vec<Run>) = runs.iter().partition(|it| it.fault().is_some());
    if runs.len() < LEAST_CASES || !failing.iter().all(Run::is_wrong) {
        return Ok(None);
    }
    let mut slots = Vec::new();
    let input = sides(failing[failing.len() - 1].case).0;
    in_fields(explainer.course, &call.input, input, "", &mut slots);
    slots.sort_by_key(|slot| slot.pointer.matches('/').count());
    let mut changes = changes(explainer.course, &slots);
    // One failure can show a limit that is out by one, but anything else might suit it by chance.
    changes.retain(|(change, _)| failing.len() > 1 || matches!(change, Change::Add(..)));
    // Nearly all of them fall at the first case that they are tried on.
    let (rest, last) = failing.split_at(failing.len() - 1);
    for runs in [last, &[rest, &passing].concat()] {
        changes = cures(explainer, call, changes, runs, failing.len())?;
    }
    let sentence = |(_, words): &(Change, String)| {
        format!("It gives the right answers if, in its input, {words}.")
    };
    Ok(changes.first().map(sentence))
}

/// Those of these changes after which each of these runs gives its right answer.
fn cures(
    explainer: &Explainer,
    call: &Call,
    changes: Vec<(Change, String)>,
    runs: &[Run],
    failures: usize,
) -> Result<Vec<(Change, String)>> {
    let (mut jobs, mut cases) = (Vec::new(), Vec::<Case>::new());
    let (mut works, mut excused) = (vec![true; changes.len()], vec![0; changes.len()]);
    for (number, (change, _)) in changes.iter().enumerate() {
        for run in runs {
            let is_valid =
                |it: &Value| check_fields(&call.input, None, it, explainer.course).is_ok();
            let input = sides(run.case).0;
            match change.apply(input).filter(|it| it != input) {
                Some(input) if is_valid(&input) => {
                    jobs.push((number, run));
                    cases.push(run.case.with_input(input));
                }
                // Such as one less than a count of 0. Most of the failures must be left to go by.
                Some(_) if run.fault().is_some() => {
                    excused[number] += 1;
                    works[number] &= excused[number] == 1 && failures > 2;
                }
                _ => works[number] &= run.fault().is_none(),
            }
        }
    }
    let Some(verdicts) = explainer.try_out(runs, &cases)? else {
        return Ok(Vec::new());
    };
    for ((number, run), verdict) in jobs.into_iter().zip(&verdicts) {
        let is_right = |got: &Value| changes[number].0.is_right(call, run.case, got);
        let was_right = answer(run.case, run.verdict).is_some_and(is_right);
        works[number] &=
            answer(run.case, verdict).is_some_and(is_right) && was_right == run.fault().is_none();
    }
    let kept = changes.into_iter().zip(works).filter(|(_, works)| *works);
    Ok(kept.map(|(change, _)| change).collect())
}

fn in_fields<'c>(
    course: &'c Course,
    fields: &'c Fields,
    value: &Value,
    parent: &str,
    slots: &mut Vec<Slot<'c>>,
) {
    for (key, kind) in fields {
        let pointer = format!("{parent}/{key}");
        let name = pointer[1..].replace('/', ".");
        match shape(course, kind) {
            Some(Shape::Tuple { tuple }) if tuple.len() == 2 => {
                slots.extend(["x", "y"].iter().enumerate().map(|(at, axis)| Slot {
                    pointer: format!("{pointer}/{at}"),
                    name: format!("{name}.{axis}"),
                    kind: &tuple[at],
                }));
            }
            Some(shape) => {
                if let Some(inner) = shape.fields_of(&value[key]) {
                    in_fields(course, inner, &value[key], &pointer, slots);
                }
            }
            None => {}
        }
        slots.push(Slot {
            pointer,
            name,
            kind,
        });
    }
}

fn shape<'c>(course: &'c Course, kind: &Type) -> Option<&'c Shape> {
    match kind {
        Type::Named(name) => course.shape(name),
        _ => None,
    }
}

/// Each with the end of a sentence, the most telling first.
fn changes(course: &Course, slots: &[Slot]) -> Vec<(Change, String)> {
    let parent = |slot: &Slot| slot.pointer.rsplit_once('/').map(|(it, _)| it.to_owned());
    let is_a_number = |slot: &&Slot| {
        matches!(slot.kind, Type::Whole { .. })
            || matches!(shape(course, slot.kind), Some(Shape::Range { .. }))
    };
    let pairs = (0..slots.len()).flat_map(|b| (0..b).map(move |a| (&slots[a], &slots[b])));
    let twins = Vec::from_iter(pairs.filter(|(a, b)| a.kind == b.kind && parent(a) == parent(b)));
    let mut all = Vec::new();
    for (a, b) in twins.iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let words = format!(
            "`{0}` has the value of `{1}`: it goes by `{0}` where `{1}` counts",
            a.name, b.name
        );
        all.push((Change::Copy(a.pointer.clone(), b.pointer.clone()), words));
    }
    for (a, b) in &twins {
        let words = format!(
            "`{}` and `{}` are swapped: it takes each for the other",
            a.name, b.name
        );
        all.push((Change::Swap(a.pointer.clone(), b.pointer.clone()), words));
    }
    let alone = slots.iter().filter(is_a_number).map(|slot| vec![slot]);
    let together = twins.iter().filter(|(a, _)| is_a_number(a));
    for group in alone.chain(together.map(|(a, b)| vec![*a, *b])) {
        let names = Vec::from_iter(group.iter().map(|slot| format!("`{}`", slot.name)));
        let verb = if group.len() == 1 { "is" } else { "are" };
        for (amount, word) in [(1, "more"), (-1, "less")] {
            let pointers = group.iter().map(|slot| slot.pointer.clone()).collect();
            let words = format!(
                "{} {verb} one {word}: it is out by one there",
                names.join(" and ")
            );
            all.push((Change::Add(pointers, amount), words));
        }
    }
    for slot in (slots.iter()).filter(|slot| matches!(slot.kind, Type::List { .. })) {
        let (at, name) = (|| slot.pointer.clone(), &slot.name);
        all.extend([
            (
                Change::Reverse(at()),
                format!("`{name}` is in reverse: it starts from the wrong end"),
            ),
            (
                Change::DropLast(at()),
                format!("`{name}` lacks its last item: that one should not count"),
            ),
            (
                Change::DropFirst(at()),
                format!("`{name}` lacks its first item: that one should not count"),
            ),
        ]);
    }
    all
}

impl Change {
    fn apply(&self, input: &Value) -> Option<Value> {
        let mut changed = input.clone();
        let mut set = |at: &str, value: Value| changed.pointer_mut(at).map(|slot| *slot = value);
        let list = |at: &str| input.pointer(at)?.as_array();
        match self {
            Change::Swap(a, b) => {
                set(a, input.pointer(b)?.clone())?;
                set(b, input.pointer(a)?.clone())?;
            }
            Change::Copy(a, b) => set(a, input.pointer(b)?.clone())?,
            Change::Add(all, amount) => {
                for at in all {
                    set(
                        at,
                        input.pointer(at)?.as_i64()?.checked_add(*amount)?.into(),
                    )?;
                }
            }
            Change::Reverse(at) => set(at, list(at)?.iter().rev().cloned().collect())?,
            Change::DropFirst(at) => set(at, list(at)?.split_first()?.1.into())?,
            Change::DropLast(at) => set(at, list(at)?.split_last()?.1.into())?,
        }
        Some(changed)
    }

    fn pointers(&self) -> Vec<&String> {
        match self {
            Change::Swap(a, b) => vec![a, b],
            Change::Add(all, _) => all.iter().collect(),
            Change::Copy(at, _)
            | Change::Reverse(at)
            | Change::DropFirst(at)
            | Change::DropLast(at) => vec![at],
        }
    }

    /// A changed part that the right answer only carries along is not looked at.
    fn is_right(&self, call: &Call, case: &Case, got: &Value) -> bool {
        let ((input, expected), mut got) = (sides(case), got.clone());
        for pointer in self.pointers() {
            let carried = call.input.iter().filter(|(_, kind)| **kind == call.result);
            let inside = carried.filter_map(|(name, _)| pointer.strip_prefix(&format!("/{name}/")));
            for inside in inside.map(|inside| format!("/{inside}")) {
                let right = expected.pointer(&inside);
                let right = right.filter(|right| input.pointer(pointer) == Some(right));
                if let Some((slot, right)) = got.pointer_mut(&inside).zip(right) {
                    slot.clone_from(right);
                }
            }
        }
        got == *expected
    }
}
