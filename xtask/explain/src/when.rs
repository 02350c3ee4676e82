//! What sets the inputs that fail apart from those that pass.
//!
//! With enough conditions to choose from, one fits by chance. So a condition is told
//! only if it is plain enough for the number of ways that the failures could have fallen.

use crate::conditions::{self, Condition, Rank};
use crate::trial::{Ending, Trial};

/// For each rank, how many ways there must be to pick that many trials out of them all.
const ENOUGH_WAYS: [(Rank, f64); 4] = [
    (Rank::Plain, 3.0),
    (Rank::Outcome, 6.0),
    (Rank::Relation, 6.0),
    (Rank::Threshold, 20.0),
];
const WAYS_FOR_TWO: f64 = 60.0;
/// The most likely that a condition may be to hold of every failure by chance, if it holds of others too.
const CHANCE: f64 = 0.01;

/// `noun` is what to call a trial.
pub fn find(trials: &[Trial], ending: Ending, noun: &str) -> Option<String> {
    let counts = |trial: &&Trial| match ending {
        Ending::Wrong => matches!(trial.ending, Ending::Wrong | Ending::Right),
        _ => true,
    };
    let trials = Vec::from_iter(trials.iter().filter(counts));
    let fails = Vec::from_iter(trials.iter().map(|trial| trial.ending == ending));
    let failures = fails.iter().filter(|fails| **fails).count();
    if failures == 0 || failures == trials.len() {
        return None;
    }
    let verb = match ending {
        Ending::Wrong => "is wrong",
        Ending::Panicked => "panics",
        _ => "never ends",
    };
    let mut all = conditions::of(&trials, &fails);
    all.retain(|it| {
        it.holds
            .iter()
            .zip(&fails)
            .all(|(holds, fails)| *holds || !fails)
    });
    all.sort_by_key(|condition| (condition.count(), condition.rank));
    let tried = format!("Of the {noun}s tried, it {verb}");
    let ways = ways(trials.len(), failures);
    if let Some(words) = exact(&all, failures, ways).or_else(|| two(&all, failures, ways)) {
        return Some(format!("{tried} exactly when {words}."));
    }
    let is_rare = |condition: &&Condition| {
        let share = self::ways(condition.count(), failures) / ways;
        condition.rank < Rank::Threshold && share < CHANCE
    };
    let narrowest = all.iter().find(is_rare)?;
    Some(format!("{tried} only when {}.", narrowest.words))
}

/// Where several of one rank fit, any may be the cause, so two are both told and more are not.
fn exact(all: &[Condition], failures: usize, ways: f64) -> Option<String> {
    let fits = Vec::from_iter(all.iter().filter(|it| it.count() == failures));
    let best = fits.first()?.rank;
    let (_, needed) = ENOUGH_WAYS.into_iter().find(|(rank, _)| *rank == best)?;
    let rivals = Vec::from_iter(fits.iter().filter(|it| it.rank == best));
    let is_sound = ways >= needed && (failures > 1 || best < Rank::Threshold);
    match rivals[..] {
        [only] if is_sound => Some(only.words.clone()),
        [a, b, ref more @ ..] if is_sound && (more.is_empty() || failures > 2) => {
            Some(format!("{} and {}", a.words, b.words))
        }
        _ => None,
    }
}

fn two(all: &[Condition], failures: usize, ways: f64) -> Option<String> {
    let simple = Vec::from_iter(all.iter().filter(|it| it.rank < Rank::Threshold));
    let pairs = (0..simple.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let fit = pairs.map(|(a, b)| (simple[a], simple[b])).filter(|(a, b)| {
        let both = a.holds.iter().zip(&b.holds).filter(|(a, b)| **a && **b);
        a.count() > failures && both.count() == failures
    });
    let (a, b) = fit.min_by_key(|(a, b)| a.rank as u8 + b.rank as u8)?;
    (failures > 1 && ways >= WAYS_FOR_TWO).then(|| format!("{} and {}", b.words, a.words))
}

/// How many ways there are to pick `some` out of `all`.
fn ways(all: usize, some: usize) -> f64 {
    let each = (0..some.min(all - some)).map(|taken| (all - taken) as f64 / (taken + 1) as f64);
    each.product()
}
