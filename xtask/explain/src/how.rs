//! Which part of the wrong answers is wrong, and in what way.

use harness::Mismatch;
use serde_json::Value;

use crate::lists;
use crate::trial::{
    Ending, Trial, common, distinct, is_a_point, is_short, listed, one, part, parts, show, tag,
};

/// A sentence names this many wrong parts at most.
const MOST_PARTS: usize = 3;
/// A larger difference means nothing to a reader.
const MOST_EXCESS: i128 = 1000;

/// The same place in a trial's right answer and in the one that was given.
#[derive(Clone, Copy)]
pub struct Pair<'t> {
    pub expected: &'t Value,
    pub got: &'t Value,
    given: Option<&'t Value>,
    input: &'t Value,
}

/// A part of the answers, in words.
#[derive(Clone, PartialEq)]
enum Place {
    Whole,
    /// Such as `ball.x`.
    Field(String),
    /// Such as "the first Rect", and the path of a field in it.
    InList(String, Option<String>),
}

/// A part that is wrong, and what can be said of it after "it".
struct Flaw {
    place: Place,
    how: Option<String>,
}

/// `noun` is what to call a whole answer.
pub fn find(trials: &[Trial], noun: &str) -> Option<String> {
    let answered = trials
        .iter()
        .filter(|trial| matches!(trial.ending, Ending::Right | Ending::Wrong));
    let pairs = answered.map(|trial| Pair {
        expected: &trial.expected,
        got: &trial.got,
        given: Some(&trial.given),
        input: &trial.input,
    });
    let pairs = Vec::from_iter(pairs);
    let wrong = pairs.iter().filter(|pair| pair.is_wrong()).count();
    let flaws = flaws(Place::Whole, &pairs);
    // Where one answer differs, the report shows anyway.
    let is_news = wrong > 1 || flaws.iter().any(|flaw| flaw.how.is_some());
    sentence(&flaws, noun, wrong > 1).filter(|_| is_news)
}

/// A law has no input to go by, and no other case.
pub fn of_a_law(mismatch: &Mismatch) -> Option<String> {
    let trial = Trial {
        input: Value::Null,
        given: Value::Null,
        expected: mismatch.expected.clone(),
        got: mismatch.got.clone(),
        ending: Ending::Wrong,
    };
    find(&[trial], "answer")
}

fn sentence(flaws: &[Flaw], noun: &str, are_several: bool) -> Option<String> {
    let ever = if are_several { "ever " } else { "" };
    let names = Vec::from_iter(flaws.iter().map(|flaw| flaw.place.words()));
    Some(match flaws {
        [flaw] if flaw.place == Place::Whole => match flaw.how.as_ref()? {
            how if are_several && !how.starts_with("is always") => {
                format!("Whenever it is wrong, the {noun} {how}.")
            }
            how => format!("The {noun} {how}."),
        },
        [flaw] => {
            let how = flaw.how.as_ref().map(|how| format!(": it {how}"));
            let how = how.unwrap_or_default();
            format!("Only {} is {ever}wrong{how}.", names[0])
        }
        _ if flaws.is_empty() || flaws.len() > MOST_PARTS => return None,
        _ => {
            let hows = distinct(flaws.iter().map(|flaw| flaw.how.as_ref()));
            let each = flaws.iter().zip(&names);
            let each =
                each.filter_map(|(flaw, name)| Some(format!("{name} {}", flaw.how.as_ref()?)));
            let (each, all) = (Vec::from_iter(each), listed(&names, "and"));
            match (&hows[..], each.join("; ")) {
                ([Some(how)], _) => format!("Only {all} are {ever}wrong: each {how}."),
                ([None], _) => format!("Only {all} are {ever}wrong."),
                (_, said) if each.len() == flaws.len() => {
                    format!("Where it is wrong, {said}; and the rest is right.")
                }
                (_, said) => format!("Only {all} are {ever}wrong: {said}."),
            }
        }
    })
}

/// The smallest parts that hold all that is wrong here.
fn flaws(place: Place, pairs: &[Pair]) -> Vec<Flaw> {
    let wrong = Vec::from_iter(pairs.iter().copied().filter(Pair::is_wrong));
    if wrong.is_empty() {
        return Vec::new();
    }
    let how = relation(pairs, &wrong, place != Place::Whole);
    let inner = match how {
        Some(_) => None,
        None => in_fields(&place, pairs, &wrong).or_else(|| in_items(&place, pairs, &wrong)),
    };
    // To name every part says no more than to name the whole.
    let is_narrower = |inner: &Vec<Flaw>| {
        let is_every_field = |pair: &Pair| parts(pair.expected).len() == inner.len();
        let is_mute = inner.iter().all(|flaw| flaw.how.is_none());
        inner.len() <= MOST_PARTS && !(is_mute && wrong.iter().all(is_every_field))
    };
    (inner.filter(is_narrower)).unwrap_or_else(|| vec![Flaw { place, how }])
}

fn in_fields(place: &Place, pairs: &[Pair], wrong: &[Pair]) -> Option<Vec<Flaw>> {
    if !wrong.iter().all(Pair::are_alike_objects) {
        return None;
    }
    let keys = wrong.iter().filter_map(|pair| pair.expected.as_object());
    let each = distinct(keys.flat_map(|fields| fields.keys())).into_iter();
    let each = each.flat_map(|key| {
        let alike = pairs.iter().filter(|pair| pair.are_alike_objects());
        let inner = Vec::from_iter(alike.filter_map(|pair| pair.field(key)));
        flaws(place.field(key), &inner)
    });
    // Of a point that is wrong in both directions, a word on one would mislead.
    let found = Vec::from_iter(each);
    let is_vague = found.len() > 1 && found.iter().any(|flaw| flaw.how.is_none());
    Some(found).filter(|_| !(is_vague && is_a_point(wrong[0].expected)))
}

fn in_items(place: &Place, pairs: &[Pair], wrong: &[Pair]) -> Option<Vec<Flaw>> {
    let mut spots = Vec::new();
    for items in wrong.iter().map(Pair::items) {
        let items = items?;
        let differing = (0..items.len()).filter(|&at| items[at].is_wrong());
        spots.extend(differing.map(|at| (at, items.len(), items[at])));
    }
    let kind = common(
        spots
            .iter()
            .flat_map(|(.., it)| [tag(it.expected), tag(it.got)]),
    );
    let is_telling = spots.iter().any(|(_, length, _)| *length > 1);
    let only = |is_there: fn(usize, usize) -> bool| {
        is_telling && spots.iter().all(|(at, length, _)| is_there(*at, *length))
    };
    let (is_first, is_last) = (only(|at, _| at == 0), only(|at, length| at + 1 == length));
    let noun = kind.unwrap_or("item");
    let name = match (is_first, is_last) {
        (true, _) => format!("the first {noun}"),
        (_, true) => format!("the last {noun}"),
        _ => one(noun),
    };
    let mut inner = Vec::new();
    for items in pairs.iter().filter_map(Pair::items) {
        let range = match (is_first, is_last) {
            (true, _) => 0..items.len().min(1),
            (_, true) => items.len().saturating_sub(1)..items.len(),
            _ => 0..items.len(),
        };
        let of_its_kind = |pair: &&Pair| kind.is_none() || tag(pair.expected) == kind;
        inner.extend(items[range].iter().filter(of_its_kind));
    }
    let item = place.item(name);
    let found = flaws(item.clone(), &inner);
    let is_mute = matches!(&found[..], [flaw] if flaw.place == item && flaw.how.is_none());
    Some(found).filter(|_| !is_mute || is_first || is_last || kind.is_some())
}

/// What holds between every wrong value and its right one.
fn relation(pairs: &[Pair], wrong: &[Pair], is_a_part: bool) -> Option<String> {
    let is_varied = distinct(wrong.iter().map(|pair| pair.expected)).len() > 1;
    let got = common(wrong.iter().map(|pair| Some(pair.got))).filter(|got| is_short(got));
    let is_always = pairs.len() > 2
        && wrong.len() > 1
        && pairs.iter().all(|pair| Some(pair.got) == got)
        && distinct(pairs.iter().map(|pair| pair.expected)).len() > 1;
    let is_unchanged = wrong.iter().all(|pair| pair.given == Some(pair.got));
    let was_right = is_a_part && wrong.iter().all(|pair| pair.given == Some(pair.expected));
    let way = || {
        exchanged(wrong)
            .or_else(|| lists::relation(wrong))
            .or_else(|| from_the_input(pairs, wrong))
            .or_else(|| numbers(wrong, is_varied))
            .or_else(|| texts(wrong))
            .or_else(|| variants(wrong))
    };
    match got {
        _ if is_unchanged => Some("is left as it was given".to_owned()),
        Some(got) if is_always => Some(format!("is always {}", show(got))),
        Some(got) if is_varied && !got.is_array() && !got.is_null() && !is_compound(got) => {
            Some(format!("is {}", show(got)))
        }
        _ if was_right && !wrong.iter().all(Pair::are_alike_objects) => Some(match way() {
            Some(way) => format!("should stay as it was given, but {way}"),
            None => "should stay as it was given".to_owned(),
        }),
        _ => way().or_else(|| substituted(wrong, !is_a_part)),
    }
}

fn is_compound(value: &Value) -> bool {
    value.is_object() && !is_a_point(value)
}

fn exchanged(wrong: &[Pair]) -> Option<String> {
    let keys = |pair: &Pair| {
        let fields = pair.expected.as_object()?.iter();
        let differing = fields.filter(|(key, value)| pair.got.get(key) != Some(value));
        match Vec::from_iter(differing)[..] {
            [(a, first), (b, second)] if pair.got[a] == *second && pair.got[b] == *first => {
                Some(format!("has `{a}` and `{b}` the wrong way round"))
            }
            _ => None,
        }
    };
    common(wrong.iter().map(keys))
}

/// Whether it is a copy of the same part of the input every time, right or wrong.
fn from_the_input(pairs: &[Pair], wrong: &[Pair]) -> Option<String> {
    let got = distinct(wrong.iter().map(|pair| pair.got));
    if got.len() < 2 || got.iter().any(|value| value.is_boolean()) {
        return None;
    }
    let pairs = if got.len() < 3 { pairs } else { wrong };
    let mut paths = parts(wrong[0].input).into_iter().map(|(path, _)| path);
    let path = paths.find(|path| pairs.iter().all(|it| part(it.input, path) == Some(it.got)))?;
    Some(format!("is a copy of the input `{path}`"))
}

fn numbers(wrong: &[Pair], is_varied: bool) -> Option<String> {
    let both = |pair: &Pair| Some((pair.expected.as_i64()?, pair.got.as_i64()?));
    let all = wrong.iter().map(both).collect::<Option<Vec<_>>>()?;
    let all = Vec::from_iter(all.into_iter().map(|(a, b)| (i128::from(a), i128::from(b))));
    let side = |excess: i128| if excess > 0 { "high" } else { "low" };
    let is_mirrored = wrong.iter().zip(&all).all(|(pair, (expected, got))| {
        let given = pair.given.and_then(Value::as_i64);
        given.is_some_and(|given| expected + got == 2 * i128::from(given))
    });
    let times = |whole: i128, part: i128| {
        (part != 0 && whole % part == 0 && whole / part > 1).then(|| whole / part)
    };
    let excess = common(all.iter().map(|(expected, got)| Some(got - expected)));
    let larger = common(all.iter().map(|(expected, got)| times(*got, *expected)));
    let smaller = common(all.iter().map(|(expected, got)| times(*expected, *got)));
    Some(match (excess, larger, smaller) {
        _ if all.iter().all(|(expected, got)| expected + got == 0) => {
            "has the wrong sign".to_owned()
        }
        _ if is_mirrored => "changes by the right amount in the wrong direction".to_owned(),
        (Some(by), ..) if by.abs() == 1 || (is_varied && by.abs() <= MOST_EXCESS) => {
            format!("is {} too {}", by.abs(), side(by))
        }
        (_, Some(times), _) if is_varied => format!("is {times} times too large"),
        (.., Some(times)) if is_varied => format!("is {times} times too small"),
        _ => return None,
    })
}

fn texts(wrong: &[Pair]) -> Option<String> {
    let way = |pair: &Pair| {
        let (expected, got) = (pair.expected.as_str()?, pair.got.as_str()?);
        let kept = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
        if expected.to_lowercase() == got.to_lowercase() {
            Some("differs only in its capitals")
        } else {
            (kept(expected) == kept(got) && !kept(got).is_empty())
                .then_some("differs only in its spaces or punctuation")
        }
    };
    let excess = |pair: &Pair| {
        let both = [pair.expected, pair.got].map(|text| text.as_str().map(|it| it.split(' ')));
        let [Some(expected), Some(got)] = both else {
            return None;
        };
        let is_as_long = expected.clone().count() == got.clone().count();
        let differing = expected.zip(got).filter(|(a, b)| a != b);
        let each = differing.map(|(a, b)| b.parse::<i64>().ok()?.checked_sub(a.parse().ok()?));
        common(each).filter(|by| by.abs() == 1 && is_as_long)
    };
    let side = |by: i64| if by > 0 { "high" } else { "low" };
    let number = common(wrong.iter().map(excess));
    let number = number.map(|by| format!("has a number that is 1 too {}", side(by)));
    number.or(common(wrong.iter().map(way)).map(str::to_owned))
}

/// Whether it is the wrong kind of thing, in the same way each time.
fn variants(wrong: &[Pair]) -> Option<String> {
    let kinds = |pair: &Pair| match (pair.expected, pair.got) {
        (Value::Null, _) => Some("has a value where there should be none (null)".to_owned()),
        (_, Value::Null) => Some("is none (null) where there should be a value".to_owned()),
        (expected, got) => {
            let (expected, got) = (tag(expected)?, tag(got)?);
            (expected != got).then(|| format!("is {} in place of {}", one(got), one(expected)))
        }
    };
    common(wrong.iter().map(kinds)).filter(|_| wrong.len() > 1)
}

fn substituted(wrong: &[Pair], is_whole: bool) -> Option<String> {
    let (expected, got) = common(wrong.iter().map(|pair| Some((pair.expected, pair.got))))?;
    let is_plain = |value: &Value| !value.is_object() && !value.is_array() && is_short(value);
    let (is_a_test, expected_text) = (is_whole && got.is_boolean(), show(expected));
    let reason =
        is_a_test.then(|| format!(", so it misses one of the reasons to say {expected_text}"));
    (wrong.len() > 1 && is_plain(expected) && is_plain(got)).then(|| {
        format!(
            "is {} in place of {expected_text}{}",
            show(got),
            reason.unwrap_or_default()
        )
    })
}

impl<'t> Pair<'t> {
    fn is_wrong(&self) -> bool {
        self.expected != self.got
    }

    fn are_alike_objects(&self) -> bool {
        let keys = |value: &'t Value| {
            value
                .as_object()
                .map(|fields| Vec::from_iter(fields.keys()))
        };
        self.expected.is_object()
            && tag(self.expected) == tag(self.got)
            && keys(self.expected) == keys(self.got)
    }

    fn field(&self, key: &str) -> Option<Pair<'t>> {
        Some(Pair {
            expected: self.expected.get(key)?,
            got: self.got.get(key)?,
            given: self.given.and_then(|given| given.get(key)),
            input: self.input,
        })
    }

    /// Unless they are lists of one length, none.
    fn items(&self) -> Option<Vec<Pair<'t>>> {
        let (expected, got) = (self.expected.as_array()?, self.got.as_array()?);
        let given = self.given.and_then(Value::as_array);
        let given = given.filter(|given| given.len() == expected.len());
        let pair = |at: usize| Pair {
            expected: &expected[at],
            got: &got[at],
            given: given.map(|given| &given[at]),
            input: self.input,
        };
        (expected.len() == got.len()).then(|| (0..got.len()).map(pair).collect())
    }
}

impl Place {
    fn field(&self, key: &str) -> Place {
        match self {
            Place::Whole => Place::Field(key.to_owned()),
            Place::Field(path) => Place::Field(format!("{path}.{key}")),
            Place::InList(item, None) => Place::InList(item.clone(), Some(key.to_owned())),
            Place::InList(item, Some(path)) => {
                Place::InList(item.clone(), Some(format!("{path}.{key}")))
            }
        }
    }

    fn item(&self, name: String) -> Place {
        match self {
            Place::Whole => Place::InList(name, None),
            _ => Place::InList(format!("{name} in {}", self.words()), None),
        }
    }

    fn words(&self) -> String {
        match self {
            Place::Whole => String::new(),
            Place::Field(path) => format!("`{path}`"),
            Place::InList(item, None) => item.clone(),
            Place::InList(item, Some(path)) => format!("`{path}` of {item}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::trials;
    use serde_json::{Value, json};

    /// Each row is an input, the right answer and the one that was given.
    fn says(rows: Value) -> String {
        super::find(&trials(rows), "answer").unwrap_or_default()
    }

    #[test]
    fn a_field_that_is_not_moved_on_is_named() {
        let row =
            |seed: u32| json!([{"seed": seed}, {"n": 1, "seed": seed * 7}, {"n": 1, "seed": seed}]);
        assert_eq!(
            says(json!([row(1), row(5)])),
            "Only `seed` is ever wrong: it is left as it was given."
        );
    }

    #[test]
    fn always_is_said_only_if_the_cases_that_pass_agree() {
        let rows = |last| {
            json!([
                [{}, true, false],
                [{}, true, false],
                [{}, false, false],
                [{}, last, last]
            ])
        };
        assert_eq!(says(rows(false)), "The answer is always false.");
        assert_eq!(
            says(rows(true)),
            "Whenever it is wrong, the answer is false in place of true, so it misses one of the reasons to say true."
        );
    }

    #[test]
    fn a_relation_must_hold_of_every_wrong_answer() {
        let told = [
            (
                json!([[{}, [1, 2, 3], [3, 2, 1]], [{}, [4, 5], [5, 4]]]),
                "has the right items in reverse.",
            ),
            (
                json!([[{}, [1, 2, 3], [3, 2, 1]], [{}, [4, 5, 6], [5, 4, 6]]]),
                "has the right items in another order.",
            ),
            (
                json!([[{}, [1, 2, 3], [1, 2]], [{}, [4, 5], [4]]]),
                "lacks its last item.",
            ),
            (
                json!([[{}, [1, 2, 3], [1, 2]], [{}, [4, 5], [5]]]),
                "lacks some items.",
            ),
            (json!([[{}, 3, 4], [{}, 8, 9]]), "is 1 too high."),
            (
                json!([[{}, "step 1", "step 0"], [{}, "step 8", "step 7"]]),
                "has a number that is 1 too low.",
            ),
            (
                json!([[{}, {"x": 1, "y": 2}, {"x": 2, "y": 1}]]),
                "has `x` and `y` the wrong way round.",
            ),
        ];
        for (rows, ending) in told {
            let said = says(rows);
            assert!(said.ends_with(ending), "{said}");
        }
        assert_eq!(says(json!([[{}, 3, 4], [{}, 8, 7]])), "");
    }
}
