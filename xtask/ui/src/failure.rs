//! One failed case, told so that it teaches.

use harness::diff::{self, brief};
use harness::{Fault, Mismatch, Printed, Verdict};
use serde_json::Value;

use crate::fit::{Part, Spare, first_lines};
use crate::picture::{Painter, Picture, side_by_side};
use crate::{BOLD, DIM, GREEN, RED, YELLOW, count, inert, paint, wrap};

const MOST_DIFFERENCES: usize = 6;
const MOST_PRINTED_LINES: usize = 20;
/// The rows of a board, where there is little room.
const FEW_ROWS: i64 = 5;

/// None, unless the case has failed.
pub fn parts(painter: &Painter, verdict: &Verdict) -> Vec<Part> {
    let Some(failure) = verdict.failure() else {
        return Vec::new();
    };
    let from = verdict
        .extra
        .as_ref()
        .map(|file| paint(DIM, format!("  ({})", inert(file))))
        .unwrap_or_default();
    let why = failure
        .why
        .as_ref()
        .map(|why| wrap(&inert(why), "  "))
        .unwrap_or_default();
    let name = format!(
        "{} {}{from}\n",
        paint(RED, "✗"),
        paint(BOLD, inert(&verdict.name))
    );
    // What a whole game is about matters less than the step that goes wrong.
    let spare = match failure.step {
        Some(_) => Spare::Input,
        None => Spare::Reason,
    };
    let mut parts = vec![Part::new(name.clone() + &why).or(spare, name)];

    // A step from one state to the next is shown in place of the whole game.
    let step = failure.step.as_ref();
    let in_its_place = step.filter(|step| step.number == 0 || step.input.get("before").is_some());
    let (input, mismatch) = match in_its_place {
        Some(step) => (&step.input, Some(&step.mismatch)),
        None => (&failure.input, failure.fault.mismatch()),
    };
    let drawn = |rows| inert(&pictures(painter, painter.inside(input), mismatch, rows));
    let before = painter.inside(input);
    let given = |most| arguments(input, before.as_ref(), most);
    let heading = match (in_its_place, &verdict.function) {
        (Some(step), _) => Some(step.to_string()),
        (_, function) => function.as_ref().map(|name| format!("{name} was given")),
    };
    parts.push(match (&failure.fault, heading) {
        (Fault::BrokenLaw { context, .. }, _) if mismatch.is_some() => {
            Part::new(wrap(&inert(&format!("{context}:")), "  "))
        }
        (_, None) => Part::new(""),
        (_, Some(heading)) => {
            let heading = wrap(&heading, "  ");
            let taken = step.and_then(|step| Some((&step.noun, input.get(&step.noun)?)));
            let least = taken.map(|(noun, taken)| heading.clone() + &argument(noun, taken, 60));
            Part::new(heading.clone() + &given(280))
                .or(Spare::Input, heading + &given(crate::width() / 2))
                .or(Spare::Reason, least.unwrap_or_default())
        }
    });
    parts.push(
        Part::new(drawn(i64::MAX))
            .or(Spare::Detail, drawn(FEW_ROWS))
            .or(Spare::Picture, ""),
    );
    parts.push(match mismatch {
        Some(mismatch) => Part::new(differences(mismatch, MOST_DIFFERENCES))
            .or(Spare::Input, differences(mismatch, 2)),
        None => {
            let code = failure.code.iter().map(|code| wrap(&inert(code), "  │ "));
            Part::new(wrap(&inert(&failure.fault.to_string()), "  ") + &String::from_iter(code))
        }
    });
    let output = verdict.printed.as_ref().map(printed);
    parts.extend(output.map(|text| Part::new(&text).or(Spare::Input, first_lines(&text, 5))));
    let onset = step.filter(|_| in_its_place.is_none());
    let cause = failure.cause().into_iter();
    let cause = Vec::from_iter(cause.chain(onset.map(|step| format!("{step}."))));
    let cause = (!cause.is_empty()).then(|| wrap(&inert(&cause.join(" ")), "  "));
    parts.extend(cause.map(|text| Part::new(paint(YELLOW, text.trim_end()) + "\n")));
    parts
}

/// The names of more cases that do not pass, as far as the first `most`.
pub fn others(names: &[&str], most: usize) -> String {
    let (shown, rest) = names.split_at(names.len().min(most));
    let rest = (!rest.is_empty()).then(|| format!(" and {} more", rest.len()));
    let names = inert(&shown.join(", ")) + &rest.unwrap_or_default();
    match names.is_empty() {
        true => names,
        false => wrap(&format!("Nor do these pass: {names}."), "  "),
    }
}

/// What a case printed, under a margin.
pub fn printed(printed: &Printed) -> String {
    let lines: Vec<&str> = printed.text.lines().collect();
    let (shown, hidden) = lines.split_at(lines.len().min(MOST_PRINTED_LINES));
    let mut text: String = shown
        .iter()
        .map(|line| format!("  {} {}\n", paint(DIM, "│"), inert(line)))
        .collect();
    let cut = printed.cut as usize + hidden.iter().map(|line| line.len() + 1).sum::<usize>();
    if cut > 0 {
        text += &format!(
            "  {}\n",
            paint(DIM, format!("│ … and {} more", count(cut, "byte")))
        );
    }
    format!("  It printed:\n{text}")
}

/// An input, less what the picture shows. An argument has at most `most` characters.
fn arguments(input: &Value, before: Option<&(&Value, Picture)>, most: usize) -> String {
    fn without_drawn(value: &Value, board: &Value, drawn: &[String]) -> Value {
        let Value::Object(fields) = value else {
            return value.clone();
        };
        let kept = fields
            .iter()
            .filter(|(key, _)| !(std::ptr::eq(value, board) && drawn.contains(key)));
        kept.map(|(key, field)| (key.clone(), without_drawn(field, board, drawn)))
            .collect()
    }
    let input = match before {
        Some((board, picture)) if !picture.is_cropped() => {
            without_drawn(input, board, &picture.drawn)
        }
        _ => input.clone(),
    };
    let arguments = input.as_object().into_iter().flatten();
    arguments
        .map(|(key, value)| argument(key, value, most))
        .collect()
}

fn argument(name: &str, value: &Value, most: usize) -> String {
    hanging(&format!("    {name}: "), &inert(&brief(value, most)))
}

fn pictures(
    painter: &Painter,
    before: Option<(&Value, Picture)>,
    mismatch: Option<&Mismatch>,
    rows: i64,
) -> String {
    let mut pictures = Vec::new();
    let pair = mismatch
        .and_then(|mismatch| differing_pictures(painter, &mismatch.expected, &mismatch.got));
    let Some([(expected, mut expected_picture), (got, mut got_picture)]) = pair else {
        return side_by_side(
            Vec::from_iter(before.map(|(_, picture)| ("given", picture))),
            rows,
        );
    };
    // Under each board go the fields that differ and that the grid cannot show.
    let fields = expected.as_object().into_iter().flatten();
    let keys: Vec<&String> = fields
        .filter(|(key, value)| {
            got[key] != **value
                && [value, &got[key]]
                    .iter()
                    .all(|value| !value.is_array() && !value.is_object())
        })
        .map(|(key, _)| key)
        .collect();
    let captions = |value: &Value| {
        keys.iter()
            .map(|key| format!("{key} {}", brief(&value[key], 20).trim_matches('"')))
            .collect::<Vec<_>>()
    };
    expected_picture.captions.extend(captions(expected));
    got_picture.captions.extend(captions(got));
    if let Some((value, mut picture)) = before {
        picture.captions = captions(value);
        pictures.push((
            if expected.is_object() {
                "before"
            } else {
                "given"
            },
            picture,
        ));
    }
    pictures.extend([("expected", expected_picture), ("got", got_picture)]);
    side_by_side(pictures, rows)
}

/// The first parts of two values that differ and can both be drawn.
fn differing_pictures<'v>(
    painter: &Painter,
    expected: &'v Value,
    got: &'v Value,
) -> Option<[(&'v Value, Picture); 2]> {
    if expected == got {
        return None;
    }
    if let Some((a, b)) = painter.draw(expected).zip(painter.draw(got)) {
        return Some([(expected, a), (got, b)]);
    }
    match (expected, got) {
        (Value::Object(a), Value::Object(b)) => a
            .iter()
            .find_map(|(key, a)| differing_pictures(painter, a, b.get(key)?)),
        (Value::Array(a), Value::Array(b)) => a
            .iter()
            .zip(b)
            .find_map(|(a, b)| differing_pictures(painter, a, b)),
        _ => None,
    }
}

fn differences(mismatch: &Mismatch, most: usize) -> String {
    let mut found = diff::differences(mismatch, most + 1);
    let more = if found.len() > most {
        "  … and more\n"
    } else {
        ""
    };
    found.truncate(most);
    let width = found
        .iter()
        .map(|difference| difference.place.len())
        .max()
        .unwrap_or(0);
    let lines = found.iter().map(|difference| {
        let (place, expected, got) = (
            inert(&difference.place),
            paint(GREEN, inert(&difference.expected)),
            paint(RED, inert(&difference.got)),
        );
        let gap = if width == 0 { "" } else { "  " };
        if width + difference.expected.len() + difference.got.len() + 20 <= crate::width() {
            return format!("  {place:width$}{gap}expected {expected}, got {got}\n");
        }
        let heading = if place.is_empty() {
            String::new()
        } else {
            format!("  {place}\n")
        };
        heading
            + &hanging(&format!("  {gap}expected "), &expected)
            + &hanging(&format!("  {gap}got      "), &got)
    });
    lines.collect::<String>() + more
}

/// Text after a label, with its later lines lined up under its first.
fn hanging(label: &str, text: &str) -> String {
    // A key stays on one line with its value.
    let wrapped =
        wrap(&text.replace(": ", ":\u{a0}"), &" ".repeat(label.len())).replace('\u{a0}', " ");
    format!("{label}{}", wrapped.trim_start_matches(' '))
}
