//! Trees that a fixture describes, built and read without any exercise.

use std::rc::Rc;

use m07::{Answer, Op};
use m07b::{Continuation, Leaf, Node, Program, SafeIo, Value, Waiting, reveal};
use serde::{Deserialize, Serialize};

use super::scripts::{Script, World};
use super::world::{Run, save};

/// A `Node`, as a fixture writes it.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(tag = "tag")]
pub enum Tree {
    Pure { value: u32 },
    Effect { op: Op },
    Bind { first: Box<Tree>, next: Next },
    Then { first: Box<Tree>, second: Box<Tree> },
}

/// What a continuation does with the number that it is given.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(tag = "tag")]
pub enum Next {
    Add {
        amount: u32,
    },
    Multiply {
        by: u32,
    },
    /// Saves it, and ends with it.
    Save,
}

/// A `Waiting`, as a fixture writes it.
#[derive(Serialize, Deserialize)]
#[serde(tag = "tag")]
pub enum Waiter {
    Continuation { next: Next },
    Program { program: Tree },
}

/// The value that asks a continuation which `Next` it was made from.
struct WhichNext;

pub fn number(n: u32) -> Program {
    Rc::new(Node::Leaf(Leaf::Pure(Rc::new(n))))
}

pub fn then(first: Program, second: Program) -> Program {
    Rc::new(Node::Then(first, second))
}

fn asking(op: Op) -> Program {
    Rc::new(Node::Leaf(Leaf::Effect(Rc::new(op))))
}

fn answered_number(value: &Value) -> u32 {
    reveal::<Answer>(value).number()
}

impl Tree {
    pub fn program(&self) -> Program {
        self.program_of(Tree::program)
    }

    /// Its top node, over whatever `build` makes of its parts.
    pub fn program_of(&self, mut build: impl FnMut(&Tree) -> Program) -> Program {
        match self {
            Tree::Pure { value } => number(*value),
            Tree::Effect { op } => asking(op.clone()),
            Tree::Bind { first, next } => {
                Rc::new(Node::Bind(build(first), next.continuation(first.reader())))
            }
            Tree::Then { first, second } => then(build(first), build(second)),
        }
    }

    pub fn of(node: &Node) -> Tree {
        match node {
            Node::Leaf(Leaf::Pure(value)) => Tree::Pure {
                value: reveal(value),
            },
            Node::Leaf(Leaf::Effect(op)) => Tree::Effect { op: Op::clone(op) },
            Node::Bind(first, next) => Tree::Bind {
                first: Box::new(Tree::of(first)),
                next: Next::of(next),
            },
            Node::Then(first, second) => Tree::Then {
                first: Box::new(Tree::of(first)),
                second: Box::new(Tree::of(second)),
            },
        }
    }

    /// The number in a value that this tree ended with.
    pub fn number_in(&self, value: &Value) -> u32 {
        self.reader()(value)
    }

    /// A tree that ends in an effect must end with an `Answer`, and any other with a `u32`.
    fn reader(&self) -> fn(&Value) -> u32 {
        match self {
            Tree::Pure { .. } | Tree::Bind { .. } => reveal,
            Tree::Effect { .. } => answered_number,
            Tree::Then { second, .. } => second.reader(),
        }
    }
}

impl Next {
    fn continuation(self, read: fn(&Value) -> u32) -> Continuation {
        Rc::new(move |value: Value| {
            if value.is::<WhichNext>() {
                return Rc::new(Node::Leaf(Leaf::Pure(Rc::new(self))));
            }
            let n = read(&value);
            match self {
                Next::Add { amount } => number(n + amount),
                Next::Multiply { by } => number(n * by),
                Next::Save => then(asking(save(n)), number(n)),
            }
        })
    }

    fn of(continuation: &Continuation) -> Next {
        let program = continuation(Rc::new(WhichNext));
        reveal(&evaluate(&program, &mut World::answering(Vec::new())))
    }
}

impl Waiter {
    pub fn waiting(&self) -> Waiting {
        match self {
            Waiter::Continuation { next } => Waiting::Continuation(next.continuation(reveal)),
            Waiter::Program { program } => Waiting::Program(program.program()),
        }
    }

    pub fn of(waiting: &Waiting) -> Waiter {
        match waiting {
            Waiting::Continuation(next) => Waiter::Continuation {
                next: Next::of(next),
            },
            Waiting::Program(program) => Waiter::Program {
                program: Tree::of(program),
            },
        }
    }
}

/// The twin of `Script::io`.
pub fn safe(script: Script) -> SafeIo<u32> {
    fn node(script: Script) -> Node {
        let Some(op) = script.request() else {
            return Node::Leaf(Leaf::Pure(Rc::new(script.start)));
        };
        let rest = move |answer| Rc::new(node(script.after(reveal(&answer))));
        Node::Bind(asking(op), Rc::new(rest))
    }
    SafeIo::from_node(node(script))
}

/// What a tree means. It recurses, so it is only for shallow ones.
pub fn evaluate(node: &Node, world: &mut World) -> Value {
    match node {
        Node::Leaf(Leaf::Pure(value)) => Rc::clone(value),
        Node::Leaf(Leaf::Effect(op)) => Rc::new(world.answer(op)),
        Node::Bind(first, next) => evaluate(&next(evaluate(first, world)), world),
        Node::Then(first, second) => {
            evaluate(first, world);
            evaluate(second, world)
        }
    }
}

/// What a shallow program does in a world.
pub fn evaluated<A: Clone + 'static>(io: SafeIo<A>, world: World) -> Run<A> {
    world.watch(|world| reveal(&evaluate(&io.into_program(), world)))
}
