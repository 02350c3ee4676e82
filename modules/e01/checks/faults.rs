//! The student's own examples, against their `step` and against planted faults.

#[path = "../given/mod.rs"]
mod given;

use e01::{Garden, examples, step};
use given::{Fault, faulty_step};
use m01::Direction::{Down, Left, Right, Up};
use probe::law::{ensure, same};
use probe::{Input, refuse};
use serde::Serialize;

use super::playable;

#[derive(Serialize)]
pub struct Hunt {
    missed: Vec<String>,
}

/// The faults that no example catches. An example that fails on the student's own `step` ends the case.
pub fn hunt(input: &Input) -> Hunt {
    for example in examples(&fair_step) {
        let context = format!("Your example {:?} fails on your own step", example.name);
        same(&context, example.got, example.expected);
    }
    let mut missed: Vec<String> = input.get("faults");
    missed.retain(|name| {
        let fault = fault(name);
        let results = examples(&|garden| faulty_step(fault, garden));
        results.iter().all(|result| result.got == result.expected)
    });
    Hunt { missed }
}

/// The student's `step`, for gardens that the engine might hand it.
fn fair_step(garden: Garden) -> Garden {
    if let Err(why) = playable(garden.clone()) {
        let body: Vec<(i32, i32)> = garden.body.iter().map(|&cell| cell.into()).collect();
        let complaint =
            format!("The engine would never hand step your garden with the body {body:?}: {why}.");
        ensure(false, &complaint);
    }
    step(garden)
}

fn fault(name: &str) -> Fault {
    match name {
        "TailStays" => Fault::TailStays,
        "TurnForgotten" => Fault::TurnForgotten,
        "NoGrowth" => Fault::NoGrowth,
        "FoodStays" => Fault::FoodStays,
        "AllFoodGoes" => Fault::AllFoodGoes,
        "NoTopWall" => Fault::NoWall(Up),
        "NoBottomWall" => Fault::NoWall(Down),
        "NoLeftWall" => Fault::NoWall(Left),
        "NoRightWall" => Fault::NoWall(Right),
        "WallsTooClose" => Fault::WallsTooClose,
        "SoftStones" => Fault::SoftStones,
        "SoftBody" => Fault::SoftBody,
        "SlowTail" => Fault::SlowTail,
        "FatalMoveUndone" => Fault::FatalMoveUndone,
        _ => refuse(format!("input.faults holds {name:?}, which is no fault")),
    }
}
