//! Optional: a type that passes the seed along, so that you cannot forget to.

// The imports are there for your answers to use.
#![allow(unused_imports)]

use std::rc::Rc;

use crate::{Random, below};

/// A recipe for a random `A`. Nothing is drawn until it is run with a seed.
pub struct State<A> {
    draw: Rc<dyn Fn(u32) -> Random<A>>,
}

impl<A: 'static> State<A> {
    /// Wraps a function from a seed to a value and the next seed.
    pub fn new(draw: impl Fn(u32) -> Random<A> + 'static) -> Self {
        State {
            draw: Rc::new(draw),
        }
    }

    /// Exercise 4.7: follows the recipe, starting from `seed`.
    ///
    /// To call a function that is kept in a field, bracket it: `(self.draw)(…)`.
    pub fn run(&self, seed: u32) -> Random<A> {
        (self.draw)(seed)
    }

    /// Exercise 4.7: a recipe that always gives `value` and leaves the seed alone.
    ///
    /// It may be run many times, so each run needs its own clone of `value`.
    pub fn pure(value: A) -> Self
    where
        A: Clone,
    {
        State::new(move |seed| Random {
            value: value.clone(),
            seed,
        })
    }

    /// Exercise 4.7: the same draw, with `f` applied to its value.
    ///
    /// Laws: mapping `|x| x` changes nothing, and mapping `f` and then `g` is
    /// mapping their composition.
    pub fn map<B: 'static>(self, f: impl Fn(A) -> B + 'static) -> State<B> {
        State::new(move |seed| {
            let Random { value, seed } = self.run(seed);
            Random {
                value: f(value),
                seed,
            }
        })
    }

    /// Exercise 4.7: this draw, then the recipe that `next` makes of its value.
    ///
    /// The second recipe starts from the seed that the first one left.
    ///
    /// Laws: `pure(a).and_then(f)` is `f(a)`; `m.and_then(pure)` is `m`; and
    /// `m.and_then(f).and_then(g)` is `m.and_then(|a| f(a).and_then(g))`.
    pub fn and_then<B: 'static>(self, next: impl Fn(A) -> State<B> + 'static) -> State<B> {
        State::new(move |seed| {
            let first = self.run(seed);
            next(first.value).run(first.seed)
        })
    }
}

/// A recipe for a number in `0..n`: `below`, waiting for its seed.
pub fn roll(n: u32) -> State<u32> {
    State::new(move |seed| below(n, seed))
}

// Written by hand, because `#[derive(Clone)]` would ask for `A: Clone`.
impl<A> Clone for State<A> {
    fn clone(&self) -> Self {
        State {
            draw: Rc::clone(&self.draw),
        }
    }
}
