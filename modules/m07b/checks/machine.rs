//! Checks of the untyped machine: 7b.2 to 7b.4.

use std::any::Any;
use std::rc::{Rc, Weak};

use m07::{Answer, Op};
use m07b::*;
use probe::law::{on_stack, same};
use probe::laws;
use serde::Serialize;

use super::STACK_KIB;
use super::trees::{Tree, Waiter, number, then};

pub const LAWS: &[(&str, fn())] = laws![
    a_deep_descent_needs_no_stack,
    a_deep_tree_needs_no_stack,
    deep_trees_are_freed_on_a_small_stack,
];

#[derive(Serialize)]
pub struct Descent {
    leaf: Tree,
    waiting: Vec<Waiter>,
}

pub fn descended(program: &Tree, waiting: Vec<Waiter>) -> Descent {
    let waiting = waiting.iter().map(Waiter::waiting).collect();
    let (leaf, waiting) = descend(program.program(), waiting);
    Descent {
        leaf: Tree::of(&Node::Leaf(leaf)),
        waiting: waiting.iter().map(Waiter::of).collect(),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Remains {
    shared: Option<Tree>,
    leaves_never_freed: usize,
}

/// Dismantles a tree whose parts that equal `shared` are one subtree, with one more owner.
pub fn dismantled(program: &Tree, shared: Option<Tree>) -> Remains {
    let mut leaves = Vec::new();
    let held = shared.map(|tree| (watched(&tree, None, &mut leaves), tree));
    dismantle(watched(program, held.as_ref(), &mut leaves));
    let shared = held.map(|(program, _)| Tree::of(&program));
    Remains {
        shared,
        leaves_never_freed: leaves.iter().filter(|leaf| leaf.strong_count() > 0).count(),
    }
}

/// Builds a tree, and notes what each of its new leaves holds.
fn watched(
    tree: &Tree,
    held: Option<&(Program, Tree)>,
    leaves: &mut Vec<Weak<dyn Any>>,
) -> Program {
    if let Some((program, _)) = held.filter(|(_, shared)| shared == tree) {
        return Rc::clone(program);
    }
    let program = tree.program_of(|part| watched(part, held, leaves));
    match &*program {
        Node::Leaf(Leaf::Pure(value)) => leaves.push(Rc::downgrade(value)),
        Node::Leaf(Leaf::Effect(op)) => leaves.push(Rc::<Op>::downgrade(op)),
        Node::Bind(..) | Node::Then(..) => {}
    }
    program
}

const DEPTH: u32 = 50_000;

fn bind(first: Program, next: impl Fn(u32) -> Program + 'static) -> Program {
    Rc::new(Node::Bind(
        first,
        Rc::new(move |value| next(reveal(&value))),
    ))
}

fn deep_binds() -> Program {
    (0..DEPTH).fold(number(0), |below, _| bind(below, |n| number(n + 1)))
}

fn a_deep_descent_needs_no_stack() {
    // Less than `DEPTH`, so that a `descend` that shifts the list at each node still ends in time.
    const NODES: usize = 10_000;
    let waiting = on_stack(STACK_KIB, || {
        let tree = (0..NODES / 2).fold(number(0), |below, _| then(bind(below, number), number(1)));
        // This handle is never dropped, so that only descending is tested, not freeing.
        let program = std::mem::ManuallyDrop::new(tree);
        descend(Rc::clone(&program), Vec::new()).1.len()
    });
    same(
        "The number of second halves that wait after 10,000 nodes",
        waiting,
        NODES,
    );
}

fn a_deep_tree_needs_no_stack() {
    let sum = on_stack(STACK_KIB, || {
        // An unfinished `execute` must stop here: unwinding would drop the deep tree by recursion.
        execute(bind(number(0), number), |_| Answer::Done);
        // This handle is never dropped, so that only running is tested, not freeing.
        let program = std::mem::ManuallyDrop::new(deep_binds());
        reveal::<u32>(&execute(Rc::clone(&program), |_| Answer::Done))
    });
    same("50,000 binds that each add one", sum, DEPTH);
}

fn deep_trees_are_freed_on_a_small_stack() {
    on_stack(STACK_KIB, || {
        // An unfinished `dismantle` must stop here, while there is no deep tree to drop.
        dismantle(then(bind(number(1), number), then(number(2), number(3))));
        let shared = number(0);
        dismantle(deep_binds());
        dismantle((0..DEPTH).fold(number(0), |rest, _| then(rest, Rc::clone(&shared))));
        dismantle((0..DEPTH).fold(number(0), |rest, _| then(Rc::clone(&shared), rest)));
        dismantle((0..DEPTH).fold(number(0), |rest, _| then(rest, number(1))));
        same(
            "The owners of a leaf that 100,000 dismantled nodes shared",
            Rc::strong_count(&shared),
            1,
        );
    });
}
