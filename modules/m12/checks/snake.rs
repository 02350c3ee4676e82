//! The laws of the properties of Snake, and of the scripts that feed them.

use m01::Direction::{Down, Left, Right, Up};
use m01::{Point, neighbour, opposite};
use m02::{Action, GameState, Status, is_valid, starting_state};
use m04::place_apple;
use m10::{moves_every, update};
use m12::*;
use probe::law::{Dice, ensure, same};
use probe::laws;

use super::given::Fault::{self, *};
use super::given::plant;
use super::library::{seeds, tapes};

pub const LAWS: &[(&str, fn())] = laws![
    the_invariants_tell_sense_from_nonsense,
    replaying_in_parts_finds_hidden_state,
    keeping_time_tells_punctual_from_not,
    the_model_tells_snake_from_near_misses,
    every_start_is_fair,
    your_library_finds_and_shrinks_the_tempting_rule,
];

type Update<'a> = &'a dyn Fn(GameState, Action) -> GameState;
pub type Property = fn(Update, &Script) -> bool;

pub const INVARIANTS: Property = |update, script| keeps_invariants(update, script);
pub const PARTS: Property = |update, script| replays_in_parts(update, script);
pub const TIME: Property = |update, script| keeps_time(update, script);
pub const MODEL: Property = |update, script| matches_model(update, script);

const NONSENSE: [Fault; 8] = [
    ThroughWalls,
    WrapsRound,
    ThroughItself,
    NoGrowth,
    NoScore,
    AppleStays,
    QueuedReversal,
    QueuedRepeat,
];
const UNPUNCTUAL: [Fault; 7] = [
    Tempting,
    NeverFaster,
    CountKept,
    CountsWhilePaused,
    RunsWhilePaused,
    TurnResetsCount,
    RestartKeepsCount,
];
const NEAR_MISSES: [Fault; 7] = [
    TailIsFatal,
    NoQueue,
    OldestKeyWins,
    PauseDropsQueue,
    TurnsWhilePaused,
    NeverWins,
    RestartStaysPaused,
];

/// How many samples of `scripts()` may be spent on one fault.
pub const RUNS: usize = 5000;

/// How a property does on one script, without the fault and with it.
pub fn verdict(property: Property, fault: Fault, script: &Script) -> &'static str {
    match (property(&update, script), catches(property, fault, script)) {
        (true, true) => "Caught",
        (true, false) => "Missed: true even with the fault planted",
        (false, _) => "False alarm: false of your own m10::update",
    }
}

pub fn catches(property: Property, fault: Fault, script: &Script) -> bool {
    !property(&plant(fault, update), script)
}

/// Why a script may not start from this state, if it may not.
pub fn unfairness(state: &GameState) -> Option<&'static str> {
    let (dir, next) = (state.dir, state.next_dir);
    let behind = |head: &Point| neighbour(*head, opposite(dir));
    let flaws = [
        (state.status != Status::Playing, "it is not Playing"),
        (state.apple.is_none(), "it has no apple"),
        (!is_valid(state), "M02's is_valid is false of it"),
        (
            state.snake.len() as u64 != 3 + u64::from(state.score),
            "its length is not 3 plus its score",
        ),
        (
            state.snake.first().map(behind) != state.snake.get(1).copied(),
            "dir does not lead from the second cell to the head",
        ),
        (
            next == opposite(dir),
            "the next direction is opposite to dir",
        ),
        (
            state
                .queued
                .is_some_and(|queued| next == dir || ![dir, opposite(dir)].contains(&queued)),
            "its queued turn is not at right angles to a pending one",
        ),
        (
            state.frame >= moves_every(state.score),
            "frame is not under moves_every(score)",
        ),
    ];
    flaws
        .into_iter()
        .find_map(|(found, flaw)| found.then_some(flaw))
}

/// A snake that winds to and fro across a small board, with room for an apple.
fn winding(dice: &mut Dice) -> GameState {
    let (width, height) = dice.pick(&[(2, 3), (3, 2), (4, 4), (6, 4), (9, 3)]);
    let length = 3 + dice.below(width as u64 * height as u64 - 3) as i32;
    let cell = |index: i32| {
        let (x, y) = (index % width, index / width);
        let x = if y % 2 == 0 { x } else { width - 1 - x };
        Point { x, y }
    };
    let way = |from: i32| {
        let leads = |dir: &_| neighbour(cell(from), *dir) == cell(from + 1);
        [Left, Right].into_iter().find(leads).unwrap_or(Down)
    };
    let score = length as u32 - 3;
    let state = GameState {
        width,
        height,
        snake: (0..length).rev().map(cell).collect(),
        dir: way(length - 2),
        next_dir: way(length - 1),
        apple: Some(cell(length)),
        score,
        frame: dice.below(moves_every(score).into()) as u32,
        ..starting_state(dice.below(1000) as u32)
    };
    match dice.below(4) {
        0 => place_apple(state),
        1 => update(state, any_turn(dice)),
        _ => state,
    }
}

fn any_turn(dice: &mut Dice) -> Action {
    let dir = dice.pick(&[Up, Down, Left, Right]);
    Action::Turn { dir }
}

/// The checks' own scripts, so that a property is graded apart from `scripts()`.
fn supplied() -> Vec<Script> {
    let mut dice = Dice::new(1212);
    let script = |_| {
        let start = winding(&mut dice);
        let mut actions = Vec::new();
        for _ in 0..dice.below(12) {
            match dice.below(12) {
                0..=2 => actions.extend((0..=dice.below(8)).map(|_| Action::Frame)),
                3..=4 => actions.push(Action::Tick),
                5..=6 => actions.extend([any_turn(&mut dice), Action::Tick]),
                7..=8 => actions.extend([any_turn(&mut dice), any_turn(&mut dice)]),
                9..=10 => {
                    let meanwhile = [Action::Frame, Action::Tick, any_turn(&mut dice)];
                    actions.extend([
                        Action::TogglePause,
                        dice.pick(&meanwhile),
                        Action::TogglePause,
                    ]);
                }
                _ => actions.push(dice.pick(&[Action::Restart, Action::TogglePause])),
            }
        }
        Script { start, actions }
    };
    (0..300).map(script).collect()
}

/// The shortest of these scripts that the property is false of, with no fault planted.
pub fn false_alarm(property: Property, scripts: &[Script]) -> Option<&Script> {
    let refused = scripts.iter().filter(|script| !property(&update, script));
    refused.min_by_key(|script| script.actions.len())
}

fn told(script: &Script) -> String {
    let Script { start, actions } = script;
    let word = |action: &Action| match m02::requested_turn(*action) {
        Some(dir) => format!("{dir:?}"),
        None => format!("{action:?}"),
    };
    let actions = Vec::from_iter(actions.iter().map(word)).join(", ");
    format!("[{actions}] from {}", described(start))
}

fn described(state: &GameState) -> String {
    let cell = |cell: &Point| (cell.x, cell.y);
    format!(
        "a {} x {} board with snake {:?}, apple {:?}, dir {:?}, next_dir {:?}, queued {:?}, score {}, frame {} and seed {}",
        state.width,
        state.height,
        Vec::from_iter(state.snake.iter().map(cell)),
        state.apple.as_ref().map(cell),
        state.dir,
        state.next_dir,
        state.queued,
        state.score,
        state.frame,
        state.seed,
    )
}

/// The property is true of `m10::update`, and false of each fault on some script.
fn separates(property: Property, faults: &[Fault], scripts: &[Script]) {
    if let Some(script) = false_alarm(property, scripts) {
        let complaint = format!(
            "the property is false of your own m10::update, on {}",
            told(script)
        );
        ensure(false, &complaint);
    }
    for &fault in faults {
        let caught = scripts
            .iter()
            .any(|script| catches(property, fault, script));
        let count = scripts.len();
        ensure(
            caught,
            &format!("the property is true of {fault:?} on all {count} scripts"),
        );
    }
}

fn the_invariants_tell_sense_from_nonsense() {
    separates(INVARIANTS, &NONSENSE, &supplied());
}

fn replaying_in_parts_finds_hidden_state() {
    let faults = [FirstTickLost, HiddenSeed, HiddenCount];
    separates(PARTS, &faults, &supplied()[..60]);
}

fn keeping_time_tells_punctual_from_not() {
    separates(TIME, &UNPUNCTUAL, &supplied());
}

fn the_model_tells_snake_from_near_misses() {
    separates(MODEL, &NEAR_MISSES, &supplied());
}

pub fn samples(seed: u32) -> impl Iterator<Item = Script> {
    let scripts = scripts();
    seeds(seed).map(move |seed| scripts.sample(seed).0)
}

fn every_start_is_fair() {
    let scripts = scripts();
    for tape in tapes(200) {
        let start = scripts.replay(tape).0.start;
        if let Some(cause) = unfairness(&start) {
            ensure(
                false,
                &format!("this start is not fair, as {cause}: {}", described(&start)),
            );
        }
    }
}

fn your_library_finds_and_shrinks_the_tempting_rule() {
    let (scripts, tempting) = (scripts(), plant(Tempting, update));
    let mut long = Vec::new();
    for seed in 1..=5 {
        let failure = for_all(&scripts, RUNS, seed, |script| keeps_time(&tempting, script));
        let Some(Failure { shrunk, .. }) = failure else {
            return ensure(
                false,
                &format!("{RUNS} runs from seed {seed} did not show Tempting"),
            );
        };
        let context = format!(
            "keeps_time against Tempting, on the shrunk script: {}",
            told(&shrunk)
        );
        same(&context, verdict(TIME, Tempting, &shrunk), "Caught");
        if shrunk.actions.len() > 10 {
            long.push(shrunk);
        }
    }
    if let [first, _, ..] = &long[..] {
        let complaint = format!(
            "{} of 5 failures kept more than ten actions. One stopped at {}",
            long.len(),
            told(first)
        );
        ensure(false, &complaint);
    }
}
