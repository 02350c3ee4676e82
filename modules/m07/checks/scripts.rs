//! Programs and worlds that a fixture describes, made without any exercise.
//!
//! The checks of M07b and M09 use them too, each a different part.
#![allow(dead_code)]

use std::rc::Rc;

use m07::{Answer, Io, Op};
use probe::Input;
use serde::{Deserialize, Serialize};

use super::world::Run;

/// An `Answer`, as a fixture writes it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "tag")]
pub enum Reply {
    Done,
    Number { value: u32 },
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Reply {
        match answer {
            Answer::Done => Reply::Done,
            Answer::Number(value) => Reply::Number { value },
        }
    }
}

/// One request of a script.
#[derive(Clone, Deserialize)]
#[serde(tag = "tag")]
pub enum Step {
    /// A `SaveBest` of the total so far.
    SaveTotal,
    #[serde(untagged)]
    Ask(Op),
}

/// A program that keeps a total. It adds the number in each answer, and ends with the sum.
#[derive(Clone, Deserialize)]
pub struct Script {
    #[serde(default)]
    pub start: u32,
    pub asks: Vec<Step>,
}

impl Script {
    /// The script whose total starts at 0.
    pub fn asking(asks: Vec<Step>) -> Script {
        Script { start: 0, asks }
    }

    /// Its first request, unless it has finished.
    pub fn request(&self) -> Option<Op> {
        self.asks.first().map(|step| match step {
            Step::SaveTotal => Op::SaveBest { score: self.start },
            Step::Ask(op) => op.clone(),
        })
    }

    /// What is left once its first request has this answer.
    pub fn after(&self, answer: Answer) -> Script {
        Script {
            start: self.start.wrapping_add(answer.number()),
            asks: self.asks[1..].to_vec(),
        }
    }

    /// The program that ends with the total.
    pub fn io(self) -> Io<u32> {
        self.ending(|total, _| total)
    }

    /// The program that ends with what `finish` makes of the total and the answers.
    pub fn ending<A: 'static>(self, finish: impl Fn(u32, Vec<Reply>) -> A + 'static) -> Io<A> {
        self.resume(Vec::new(), Rc::new(finish))
    }

    fn resume<A: 'static>(self, heard: Vec<Reply>, finish: Rc<Finish<A>>) -> Io<A> {
        let Some(op) = self.request() else {
            return Io::Pure(finish(self.start, heard));
        };
        let rest = move |answer: Answer| {
            let heard = [&heard[..], &[answer.into()]].concat();
            self.after(answer).resume(heard, Rc::clone(&finish))
        };
        Io::Effect(op, Rc::new(rest))
    }
}

type Finish<A> = dyn Fn(u32, Vec<Reply>) -> A;

/// A world that gives its answers in turn, and then `Done`. It lists what it is asked.
pub struct World {
    pub ops: Vec<Op>,
    answers: std::vec::IntoIter<Reply>,
}

impl World {
    pub fn answering(answers: Vec<Reply>) -> World {
        World {
            ops: Vec::new(),
            answers: answers.into_iter(),
        }
    }

    /// The world that gives the input's `answers`.
    pub fn of(input: &Input) -> World {
        World::answering(input.get("answers"))
    }

    pub fn answer(&mut self, op: &Op) -> Answer {
        self.ops.push(op.clone());
        match self.answers.next() {
            Some(Reply::Number { value }) => Answer::Number(value),
            Some(Reply::Done) | None => Answer::Done,
        }
    }

    /// What `work` asks of this world, and what it returns.
    pub fn watch<A>(mut self, work: impl FnOnce(&mut World) -> A) -> Run<A> {
        let value = work(&mut self);
        Run {
            ops: self.ops,
            value,
        }
    }

    /// Runs a program here.
    pub fn observe<A>(self, mut io: Io<A>) -> Run<A> {
        self.watch(|world| {
            loop {
                match io {
                    Io::Pure(value) => return value,
                    Io::Effect(op, rest) => io = rest(world.answer(&op)),
                }
            }
        })
    }
}

impl Run<Answer> {
    /// The same run, with its answer as a fixture writes it.
    pub fn with_reply(self) -> Run<Reply> {
        Run {
            ops: self.ops,
            value: self.value.into(),
        }
    }
}
