//! The fixture functions of M12.

#[path = "../given/mod.rs"]
mod given;
mod hunts;
mod library;
mod shrinking;
mod snake;

use hunts::{against, judge};
use library::choices;
use m12::*;
use probe::{Input, Suite, refuse};
use serde::Serialize;
use snake::{INVARIANTS, MODEL, PARTS, TIME};

pub fn suite() -> Suite {
    Suite::default()
        .call("m12.choose", |input| {
            let (value, source) = choose(input.get("n"), source(input));
            Drawn { value, source }
        })
        .call("m12.chooseEach", choose_each)
        .call("m12.pure", |input| {
            let constant = Gen::pure(input.get::<String>("value"));
            // It must still have its value after an earlier run.
            constant.run(source(input));
            draw(constant, input)
        })
        .call("m12.map", |input| {
            let [n, times, plus]: [u32; 3] = ["n", "times", "plus"].map(|key| input.get(key));
            draw(
                choices(n).map(move |n| n * times).map(move |n| n + plus),
                input,
            )
        })
        .call("m12.between", |input| {
            let (low, high) = range(input);
            draw(between(low, high), input)
        })
        .call("m12.andThen", |input| {
            let high = input.get("high");
            let rising = move |first| between(first, high).map(move |second| [first, second]);
            draw(between(0, high).and_then(rising), input)
        })
        .call("m12.oneOf", |input| {
            draw(one_of::<String>(input.get("items")), input)
        })
        .call("m12.pair", |input| {
            let [first, second] = ["first", "second"].map(|key| between(0, input.get(key)));
            draw(pair(first, second), input)
        })
        .call("m12.listOf", |input| {
            let item = between(0, input.get("high"));
            draw(list_of(input.get("length"), item), input)
        })
        .call("m12.list", |input| {
            let item = between(0, input.get("high"));
            draw(list(input.get("average"), item), input)
        })
        .call("m12.listNested", |input| {
            let throw = pair(one_of(input.get("players")), list_of(2, between(1, 6)));
            let named = throw.map(|(player, dice)| Throw { player, dice });
            draw(list(3, named), input)
        })
        .call("m12.isSimpler", |input| {
            is_simpler(&input.get::<Tape>("a"), &input.get::<Tape>("b"))
        })
        .call("m12.smaller", |input| smaller(input.get("n")))
        .call("m12.lowerings", |input| edited(lowerings, input))
        .call("m12.deletions", |input| edited(deletions, input))
        .call("m12.shrink", shrinking::shrink_list)
        .call("m12.shrinkWith", shrinking::shrink_with)
        .call("m12.shrinkPair", shrinking::shrink_pair)
        .call("m12.shrinkSum", shrinking::shrink_sum)
        .call("m12.edits", shrinking::offered)
        .call("m12.editsMinimum", |input| {
            shrinking::minimum(input.get("problem"), input.get("seeds"))
        })
        .call("m12.forAll", |input| {
            let ((low, high), limit) = (range(input), input.get::<u32>("limit"));
            let (runs, seed) = (input.get("runs"), input.get("seed"));
            for_all(&between(low, high), runs, seed, |&n| n < limit)
        })
        .call("m12.forAllTries", shrinking::for_all_tries)
        .call("m12.forAllLists", shrinking::for_all_lists)
        .call("m12.forAllPairs", shrinking::for_all_pairs)
        .call("m12.keepsInvariants", |input| judge(INVARIANTS, input))
        .call("m12.keepsInvariantsAgainst", |input| {
            against(INVARIANTS, input)
        })
        .call("m12.replaysInParts", |input| judge(PARTS, input))
        .call("m12.replaysInPartsAgainst", |input| against(PARTS, input))
        .call("m12.keepsTime", |input| judge(TIME, input))
        .call("m12.keepsTimeAgainst", |input| against(TIME, input))
        .call("m12.matchesModel", |input| judge(MODEL, input))
        .call("m12.matchesModelAgainst", |input| against(MODEL, input))
        .call("m12.scriptsReplay", hunts::replayed)
        .call("m12.scripts", hunts::sampled)
        .call("m12.scriptsFind", hunts::hunt)
        .laws(library::LAWS)
        .laws(snake::LAWS)
}

#[derive(Serialize)]
struct Drawn<A> {
    value: A,
    source: Source,
}

#[derive(Serialize)]
struct Throw {
    player: String,
    dice: Vec<u32>,
}

fn choose_each(input: &Input) -> Drawn<Vec<u32>> {
    let (mut value, mut source) = (Vec::new(), source(input));
    for n in input.get::<Vec<u32>>("sizes") {
        let (choice, rest) = choose(n, source);
        value.push(choice);
        source = rest;
    }
    Drawn { value, source }
}

fn draw<A: 'static>(generator: Gen<A>, input: &Input) -> Drawn<A> {
    let (value, source) = generator.run(source(input));
    Drawn { value, source }
}

fn source(input: &Input) -> Source {
    let source: Source = input.get("source");
    if source.used > source.tape.len() {
        refuse("input.source.used is more than the length of its tape".into());
    }
    source
}

fn range(input: &Input) -> (u32, u32) {
    let (low, high) = (input.get("low"), input.get("high"));
    if low > high {
        refuse("input.low is more than input.high".into());
    }
    (low, high)
}

fn edited(edit: fn(&[u32], usize) -> Vec<Tape>, input: &Input) -> Vec<Tape> {
    let (tape, at): (Tape, usize) = (input.get("tape"), input.get("at"));
    if at >= tape.len() {
        refuse("input.at is not an index of input.tape".into());
    }
    edit(&tape, at)
}
