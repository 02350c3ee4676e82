//! The first step at which a whole game goes wrong.

use anyhow::Result;
use course::cases::Case;
use course::shape::Type;
use course::steps::Script;
use course::{Call, Course};
use harness::{Mismatch, WrongStep};
use serde_json::{Map, Value};

use crate::trial::{
    Ending, Trial, answer, common, distinct, fields_with_points, sides, with_points,
};
use crate::{Explainer, Run};

/// The most steps that are tried again, in all the cases of one function.
const MOST_STEPS: usize = 400;

#[derive(Default)]
pub struct Stepped<'r> {
    pub first_wrong: Vec<(Run<'r>, WrongStep)>,
    /// Each step that is known to be right, and each first wrong one.
    pub trials: Vec<Trial>,
    /// A sentence, if the outputs are right and only come at other steps.
    pub timing: Option<String>,
    /// A sentence, if the wrong answers all begin at the start, or all after the first step.
    pub onset: Option<String>,
}

/// One case, step by step.
struct Walk<'r> {
    run: Run<'r>,
    script: Script<'r>,
    /// Whether the first of the values is from before any step, so that each leads to the next.
    has_a_start: bool,
    expected: Vec<Value>,
    got: Vec<Value>,
}

pub fn find<'r>(explainer: &Explainer, call: &Call, runs: &[Run<'r>]) -> Result<Stepped<'r>> {
    let (walks, kind) = match (listed(runs), &call.result) {
        (Some(walks), Type::List { of, .. }) => (walks, &**of),
        _ => (retraced(explainer, runs)?, &call.result),
    };
    let mut stepped = Stepped::default();
    for walk in &walks {
        let wrong = walk.first_wrong();
        let steps = usize::from(walk.has_a_start)..wrong.map_or(walk.got.len(), |at| at + 1);
        let trials = steps.map(|at| walk.trial(explainer.course, call, kind, at));
        stepped.trials.extend(trials);
        let step = wrong.filter(|_| walk.script.count > 1);
        stepped
            .first_wrong
            .extend(step.map(|at| (walk.run, walk.step(at))));
    }
    // What is said of the steps must be true of every wrong answer.
    let wrong_answers = runs.iter().filter(|run| run.is_wrong()).count();
    let wrong = Vec::from_iter(walks.iter().filter(|walk| walk.first_wrong().is_some()));
    if wrong.len() == wrong_answers {
        stepped.timing = outputs_moved(&wrong).or_else(|| states_moved(&wrong));
        stepped.onset = onset(&wrong);
    }
    let wrong_steps = stepped
        .trials
        .iter()
        .filter(|it| it.ending == Ending::Wrong);
    if wrong_steps.count() < wrong_answers {
        stepped.trials.clear();
    }
    Ok(stepped)
}

/// The walks, if the answers themselves have an item for each step.
fn listed<'r>(runs: &[Run<'r>]) -> Option<Vec<Walk<'r>>> {
    let end = |run: &Run<'r>| Some((Script::of(sides(run.case).0)?, sides(run.case).1));
    let ends = runs.iter().map(end).collect::<Option<Vec<_>>>()?;
    let has_a_start = course::steps::listing(&ends)?;
    let walk = |(run, (script, expected)): (&Run<'r>, (Script<'r>, &Value))| {
        let (expected, got) = (
            expected.as_array()?,
            answer(run.case, run.verdict)?.as_array()?,
        );
        (got.len() == expected.len()).then(|| Walk {
            run: *run,
            script,
            has_a_start,
            expected: expected.clone(),
            got: got.clone(),
        })
    };
    Some(runs.iter().zip(ends).filter_map(walk).collect())
}

/// The walks of the wrong answers that have a trail, from running each beginning of their scripts.
fn retraced<'r>(explainer: &Explainer, runs: &[Run<'r>]) -> Result<Vec<Walk<'r>>> {
    let (mut walks, mut cases) = (Vec::new(), Vec::<Case>::new());
    for run in runs.iter().filter(|run| run.is_wrong()) {
        let script = Script::of(sides(run.case).0).filter(|_| cases.len() < MOST_STEPS);
        if let Some((script, expected)) = script.zip(explainer.reference.trail(run.case)) {
            cases.extend(script.beginnings(run.case));
            walks.push(Walk {
                run: *run,
                script,
                has_a_start: true,
                expected,
                got: Vec::new(),
            });
        }
    }
    let verdicts = (explainer.rerun)(&cases)?;
    let mut answers = (cases.iter().zip(&verdicts)).map(|(case, verdict)| answer(case, verdict));
    for walk in &mut walks {
        let own = Vec::from_iter(answers.by_ref().take(walk.expected.len()));
        walk.got = own.into_iter().map_while(|got| got.cloned()).collect();
    }
    Ok(walks)
}

fn onset(wrong: &[&Walk]) -> Option<String> {
    let noun = wrong.get(1)?.script.noun;
    let numbers = || {
        wrong
            .iter()
            .filter_map(|walk| Some(walk.number(walk.first_wrong()?)))
    };
    match (numbers().min()?, numbers().max()?) {
        (_, 0) => Some(format!(
            "It is wrong before the first {noun}, so look at what it starts from."
        )),
        (2.., _) => Some(format!(
            "It is never wrong at the first {noun}, so the fault may be in what one {noun} hands on to the next."
        )),
        _ => None,
    }
}

/// Whether each state is the right one for another step.
fn states_moved(wrong: &[&Walk]) -> Option<String> {
    let is_long = |walk: &&&Walk| walk.has_a_start && distinct(&walk.expected).len() > 2;
    let noun = wrong.iter().find(is_long)?.script.noun;
    let all = |test: fn(&[Value], &[Value]) -> bool| {
        (wrong.iter()).all(|it| it.got.len() == it.expected.len() && test(&it.expected, &it.got))
    };
    let way = match () {
        () if all(|right, got| got.starts_with(&right[1..])) => "more",
        () if all(|right, got| right.starts_with(&got[1..])) => "fewer",
        () => return None,
    };
    Some(format!(
        "Each answer is the right one for one {noun} {way}."
    ))
}

fn outputs_moved(wrong: &[&Walk]) -> Option<String> {
    let noun = wrong.first().filter(|walk| !walk.has_a_start)?.script.noun;
    fn outputs(lists: &[Value]) -> Option<Vec<(usize, &Value)>> {
        let lists = lists
            .iter()
            .map(Value::as_array)
            .collect::<Option<Vec<_>>>()?;
        let each = lists.into_iter().enumerate();
        Some(
            each.flat_map(|(at, list)| list.iter().map(move |it| (at, it)))
                .collect(),
        )
    }
    let (mut delays, mut compared) = (Vec::new(), 0);
    for walk in wrong {
        let (expected, got) = (outputs(&walk.expected)?, outputs(&walk.got)?);
        // What is late for the last step never comes.
        let is_cut = |rest: &[(usize, &Value)]| rest.iter().all(|(at, _)| at + 1 == walk.got.len());
        if !is_cut(expected.get(got.len()..)?) {
            return None;
        }
        for ((due, right), (came, got)) in expected.into_iter().zip(got) {
            delays.extend((due != came).then_some(came.cmp(&due)));
            compared += (right == got).then_some(1)?;
        }
    }
    let way = common(delays.into_iter().map(Some)).filter(|_| compared > 1)?;
    let way = if way.is_gt() { "a later" } else { "an earlier" };
    Some(format!(
        "The outputs are the right ones, but some come at {way} {noun} than they should."
    ))
}

impl Walk<'_> {
    fn first_wrong(&self) -> Option<usize> {
        (self.expected.iter().zip(&self.got)).position(|(right, got)| right != got)
    }

    /// How many steps lead to the value that has this index.
    fn number(&self, at: usize) -> usize {
        at + usize::from(!self.has_a_start)
    }

    /// The step that leads to a value, and the value before it if that is a state.
    fn input(&self, at: usize) -> Map<String, Value> {
        let before = at.checked_sub(1).filter(|_| self.has_a_start);
        let before = before.map(|at| ("before".to_owned(), self.expected[at].clone()));
        let step = self.script.step(self.number(at));
        let step = step.map(|step| (self.script.noun.to_owned(), step.clone()));
        before.into_iter().chain(step).collect()
    }

    fn trial(&self, course: &Course, call: &Call, kind: &Type, at: usize) -> Trial {
        let mut input = self.input(at);
        let given = input.get("before").map(|it| with_points(course, kind, it));
        match &given {
            Some(before) => _ = input.insert("before".to_owned(), before.clone()),
            None => {
                let whole = fields_with_points(course, &call.input, sides(self.run.case).0);
                let settings = whole.as_object().into_iter().flatten();
                let settings = settings.filter(|(_, value)| !value.is_array());
                input.extend(settings.map(|(key, value)| (key.clone(), value.clone())));
            }
        }
        Trial {
            input: input.into(),
            given: given.unwrap_or_default(),
            expected: with_points(course, kind, &self.expected[at]),
            got: with_points(course, kind, &self.got[at]),
            ending: match self.expected[at] == self.got[at] {
                true => Ending::Right,
                false => Ending::Wrong,
            },
        }
    }

    fn step(&self, at: usize) -> WrongStep {
        WrongStep {
            noun: self.script.noun.to_owned(),
            number: self.number(at),
            of: self.script.count,
            input: self.input(at).into(),
            mismatch: Mismatch {
                expected: self.expected[at].clone(),
                got: self.got[at].clone(),
            },
        }
    }
}
