//! Which arguments have an effect on the answers.

use std::collections::BTreeSet;

use anyhow::Result;
use course::cases::Case;
use harness::Verdict;

use crate::trial::{answer, distinct, listed, sides};
use crate::{Explainer, Run};

/// How many other values an argument is given in each case.
const MOST_VALUES: usize = 3;

/// Runs more cases, unless it declines to.
type Attempt<'a> = &'a dyn Fn(&[Case]) -> Result<Option<Vec<Verdict>>>;

/// Those of these arguments that change the answers of fewer than `enough` cases, when they take their values from the others.
pub fn arguments(
    mut names: Vec<String>,
    enough: usize,
    runs: &[(&Case, &Verdict)],
    attempt: Attempt,
) -> Result<Option<Vec<String>>> {
    let mut effects = BTreeSet::new();
    // Most show an effect at once, and the last case is seldom a trivial one.
    let (rest, last) = runs.split_at(runs.len().saturating_sub(1));
    for part in [last, rest] {
        let (mut jobs, mut cases) = (Vec::new(), Vec::new());
        for name in &names {
            let values = distinct(runs.iter().map(|(case, _)| &sides(case).0[name]));
            for &(case, verdict) in part {
                let others = values.iter().filter(|it| ***it != sides(case).0[name]);
                for &value in others.take(MOST_VALUES) {
                    let mut input = sides(case).0.clone();
                    input[name] = value.clone();
                    jobs.push((name.clone(), case, verdict));
                    cases.push(case.with_input(input));
                }
            }
        }
        let Some(verdicts) = attempt(&cases)? else {
            return Ok(None);
        };
        for ((name, case, before), after) in jobs.into_iter().zip(&verdicts) {
            // The changed input may make no sense, so to have no answer is no effect.
            if answer(case, after).is_some_and(|it| Some(it) != answer(case, before)) {
                effects.insert((name, &case.name));
            }
        }
        names.retain(|name| effects.iter().filter(|(it, _)| it == name).count() < enough);
    }
    Ok(Some(names))
}

/// A sentence on the arguments that the solution uses, and this code does not.
pub(crate) fn find(explainer: &Explainer, function: &str, runs: &[Run]) -> Result<Option<String>> {
    let needed = explainer.reference.uses.get(function);
    let are_answered = runs.iter().all(|it| answer(it.case, it.verdict).is_some());
    let Some(needed) = needed.filter(|_| are_answered) else {
        return Ok(None);
    };
    let pairs = Vec::from_iter(runs.iter().map(|run| (run.case, run.verdict)));
    let unused = arguments(needed.clone(), 1, &pairs, &|cases| {
        explainer.try_out(runs, cases)
    })?;
    // Of code that uses none, its one answer says more.
    let unused = unused.filter(|all| {
        !all.is_empty() && distinct(pairs.iter().map(|(case, it)| answer(case, it))).len() > 1
    });
    Ok(unused.map(|all| {
        let names = Vec::from_iter(all.iter().map(|name| format!("`{name}`")));
        let names = listed(&names, "or");
        format!("Changing {names} changed none of its answers, though it should.")
    }))
}
