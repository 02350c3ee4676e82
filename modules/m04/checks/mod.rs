//! The fixture functions and laws of M04.

use m04::*;
use probe::law::same;
use probe::{Input, Suite, laws};

pub fn suite() -> Suite {
    Suite::default()
        .call("m04.nextRandom", |input| next_random(input.get("seed")))
        .call("m04.below", |input| {
            below(input.get("n"), input.get("seed"))
        })
        .call("m04.pick", |input| {
            pick(&input.get::<Vec<String>>("items"), input.get("seed"))
        })
        .call("m04.placeApple", |input| place_apple(input.get("state")))
        .call("m04.newGame", |input| new_game(input.get("seed")))
        .call("m04.tick", |input| tick(input.get("state")))
        .call("m04.run", |input| runs(counter(input.get("offset")), input))
        .call("m04.pure", |input| {
            runs(State::pure(input.get::<String>("value")), input)
        })
        .call("m04.map", |input| {
            let times: u32 = input.get("times");
            runs(counter(input.get("offset")).map(move |n| n * times), input)
        })
        .call("m04.andThen", |input| {
            let times: u32 = input.get("times");
            let second = move |n| counter(n * times);
            runs(counter(input.get("offset")).and_then(second), input)
        })
        .laws(laws![functor_laws, monad_laws,])
}

/// A recipe that is easy to follow: it gives `offset` plus its seed, and counts the seed up.
fn counter(offset: u32) -> State<u32> {
    State::new(move |seed| Random {
        value: offset + seed,
        seed: seed + 1,
    })
}

/// What one recipe gives from each of the input's seeds.
fn runs<A: 'static>(recipe: State<A>, input: &Input) -> Vec<Random<A>> {
    let seeds: Vec<u32> = input.get("seeds");
    seeds.into_iter().map(|seed| recipe.run(seed)).collect()
}

fn functor_laws() {
    let (f, g) = (|n: u32| n + 3, |n: u32| n * 2);
    same(
        "m.map(|x| x) against m",
        counter(10).map(|x| x).run(5),
        counter(10).run(5),
    );
    let together = counter(10).map(move |x| g(f(x))).run(5);
    same(
        "m.map(f).map(g) against m.map(|x| g(f(x)))",
        counter(10).map(f).map(g).run(5),
        together,
    );
}

fn monad_laws() {
    let (f, g) = (|n: u32| counter(n * 10), |n: u32| counter(n * 100));
    same(
        "pure(a).and_then(f) against f(a)",
        State::pure(3).and_then(f).run(5),
        f(3).run(5),
    );
    same(
        "m.and_then(pure) against m",
        counter(1).and_then(State::pure).run(5),
        counter(1).run(5),
    );
    same(
        "m.and_then(f).and_then(g) against m.and_then(|a| f(a).and_then(g))",
        counter(1).and_then(f).and_then(g).run(5),
        counter(1).and_then(move |a| f(a).and_then(g)).run(5),
    );
}
