//! Telling which known mistake some code behaves like.
//!
//! Only behaviour counts. Cases are taken a fixture function at a time, with the
//! laws as one more group, so a mistake in one function is still named while
//! another is unwritten, or wrong in some other way. A mistake is named on a
//! group when the code gives its very answers on all of that group's cases,
//! passes no case that it fails, and no other mistake fits as well.

use std::collections::BTreeSet;

use course::files::hash;
use course::mistakes::{Behaviour, Behaviours};
use serde_json::Value;

use crate::{Fault, Judgement, Mistake, Outcome, Verdict};

/// A fingerprint of a failed case's answer, unless it says too little to go on.
pub fn signature(verdict: &Verdict) -> Option<String> {
    let json = |value: &Value| {
        let mut value = value.clone();
        value.sort_all_objects();
        value.to_string()
    };
    let text = match &verdict.failure()?.fault {
        Fault::WrongAnswer(mismatch) => json(&mismatch.got),
        Fault::BrokenLaw { context, mismatch } => format!(
            "{context} {:?}",
            mismatch.as_ref().map(|mismatch| json(&mismatch.got))
        ),
        Fault::Panicked(panic) => format!("panic {}", panic.message),
        Fault::StackOverflow => "stack overflow".to_owned(),
        _ => return None,
    };
    Some(hash(text))
}

/// Fills in the mistake of each failed case of one exercise, where it is sure.
pub fn recognise(known: &Behaviours, verdicts: &mut [Verdict]) {
    let evidence: Vec<Evidence> = verdicts
        .iter()
        .enumerate()
        .filter(|(_, verdict)| verdict.extra.is_none() && known.cases.contains(&verdict.name))
        .filter(|(_, verdict)| matches!(verdict.outcome(), Outcome::Passed | Outcome::Failed))
        .map(|(index, verdict)| Evidence {
            index,
            name: verdict.name.clone(),
            group: verdict.function.clone(),
            answer: verdict
                .failure()
                .map(|_| signature(verdict).unwrap_or_default()),
        })
        .collect();
    let failing: BTreeSet<_> = evidence
        .iter()
        .filter(|case| case.answer.is_some())
        .map(|case| &case.group)
        .collect();
    for group in failing {
        let Some(mistake) = best_fit(&known.mistakes, &evidence, group) else {
            continue;
        };
        for case in evidence.iter().filter(|case| case.group == *group) {
            if let Judgement::Failed(failure) = &mut verdicts[case.index].judgement {
                failure.mistake = Some(Mistake {
                    name: mistake.name.clone(),
                    explanation: mistake.explanation.clone(),
                    function: mistake.function.clone(),
                });
            }
        }
    }
}

/// A case that the code ran to its end.
struct Evidence {
    index: usize,
    name: String,
    group: Option<String>,
    /// `None` if it passed.
    answer: Option<String>,
}

fn best_fit<'k>(
    mistakes: &'k [Behaviour],
    evidence: &[Evidence],
    group: &Option<String>,
) -> Option<&'k Behaviour> {
    let agrees = |mistake: &Behaviour, case: &Evidence| {
        mistake.fails.get(&case.name) == case.answer.as_ref()
    };
    let mut fits: Vec<&Behaviour> = mistakes
        .iter()
        .filter(|mistake| {
            let mut binding = evidence
                .iter()
                .filter(|case| case.group == *group || case.answer.is_none());
            binding.all(|case| agrees(mistake, case))
        })
        .collect();
    if fits.len() > 1 {
        fits.retain(|mistake| evidence.iter().all(|case| agrees(mistake, case)));
    }
    (fits.len() == 1).then(|| fits[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Failure;
    use crate::Mismatch;

    /// The cases f1, f2, g1, g2, with these answers. The right one is always 0; -1 is a `todo!()`.
    fn verdicts(answers: [i32; 4]) -> Vec<Verdict> {
        let verdict = |(name, answer): (&str, i32)| Verdict {
            name: name.into(),
            function: Some(name[..1].into()),
            extra: None,
            printed: None,
            seconds: 0.0,
            judgement: match answer {
                0 => Judgement::Passed,
                -1 => Judgement::Todo(Default::default()),
                _ => Judgement::Failed(Box::new(Failure::new(Fault::WrongAnswer(Mismatch {
                    expected: 0.into(),
                    got: answer.into(),
                })))),
            },
        };
        ["f1", "f2", "g1", "g2"]
            .into_iter()
            .zip(answers)
            .map(verdict)
            .collect()
    }

    fn named(answers: [i32; 4]) -> Vec<String> {
        let behaviour = |(name, answers): (&str, [i32; 4])| Behaviour {
            name: name.into(),
            explanation: String::new(),
            function: None,
            fails: verdicts(answers)
                .iter()
                .filter_map(|v| Some((v.name.clone(), signature(v)?)))
                .collect(),
        };
        let known = Behaviours {
            cases: ["f1", "f2", "g1", "g2"].map(String::from).into(),
            mistakes: [
                ("a", [1, 0, 5, 0]),
                ("b", [0, 2, 0, 6]),
                ("c", [0, 2, 0, 7]),
            ]
            .map(behaviour)
            .into(),
        };
        let mut verdicts = verdicts(answers);
        recognise(&known, &mut verdicts);
        verdicts
            .iter()
            .filter_map(|v| {
                Some(format!(
                    "{} {}",
                    v.name,
                    v.failure()?.mistake.as_ref()?.name
                ))
            })
            .collect()
    }

    #[test]
    fn the_same_answers_name_the_mistake() {
        assert_eq!(named([1, 0, 5, 0]), ["f1 a", "g1 a"]);
    }

    #[test]
    fn failing_the_same_cases_differently_names_nothing() {
        assert!(named([9, 0, 9, 0]).is_empty());
    }

    #[test]
    fn passing_a_case_that_the_mistake_fails_rules_it_out() {
        assert!(named([1, 0, 0, 0]).is_empty());
    }

    #[test]
    fn an_unwritten_or_otherwise_wrong_function_hides_nothing() {
        assert_eq!(named([1, 0, -1, -1]), ["f1 a"]);
        assert_eq!(named([1, 0, 9, 9]), ["f1 a"]);
    }

    #[test]
    fn two_mistakes_that_fit_are_told_apart_or_left_unnamed() {
        assert_eq!(named([0, 2, 0, 7]), ["f2 c", "g2 c"]);
        assert!(named([0, 2, -1, -1]).is_empty());
    }
}
