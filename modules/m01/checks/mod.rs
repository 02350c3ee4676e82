//! The fixture functions and laws of M01.

use m01::Direction::{Down, Left, Right, Up};
use m01::*;
use probe::law::same;
use probe::{Suite, laws};

pub fn suite() -> Suite {
    Suite::default()
        .call("m01.opposite", |input| opposite(input.get("dir")))
        .call("m01.neighbour", |input| {
            neighbour(input.get("point"), input.get("dir"))
        })
        .call("m01.inBounds", |input| {
            in_bounds(input.get("point"), input.get("width"), input.get("height"))
        })
        .call("m01.prepend", |input| {
            prepend(input.get("first"), &input.get::<Vec<i32>>("rest"))
        })
        .call("m01.withoutLast", |input| {
            without_last(&input.get::<Vec<i32>>("items"))
        })
        .call("m01.shiftAll", |input| {
            shift_all(&input.get::<Vec<_>>("points"), input.get("dir"))
        })
        .call("m01.onBoard", |input| {
            let points: Vec<_> = input.get("points");
            on_board(&points, input.get("width"), input.get("height"))
        })
        .call("m01.walk", |input| {
            walk(input.get("start"), &input.get::<Vec<_>>("steps"))
        })
        .call("m01.mover", |input| {
            visited(input.get("start"), input.get("steps"))
        })
        .call("m01.compose", |input| {
            let (add, times): (i32, i32) = (input.get("add"), input.get("thenTimes"));
            let pipeline = compose(move |n: i32| n + add, move |n| n * times);
            Vec::from_iter(input.get::<Vec<i32>>("numbers").into_iter().map(pipeline))
        })
        .laws(laws![
            the_type_may_change_on_the_way,
            brackets_do_not_matter,
        ])
}

/// Makes a mover for each direction, and lists where they take a point, step by step.
fn visited(mut point: Point, steps: Vec<Direction>) -> Vec<Point> {
    let [up, down, left, right] = [Up, Down, Left, Right].map(mover);
    let step = |dir| {
        point = match dir {
            Up => up(point),
            Down => down(point),
            Left => left(point),
            Right => right(point),
        };
        point
    };
    steps.into_iter().map(step).collect()
}

const START: Point = Point { x: 4, y: 7 };

fn the_type_may_change_on_the_way() {
    let label = compose(
        |point: Point| point.x + point.y,
        |sum| format!("{sum} steps"),
    );
    same(
        "A point to a number, then to a text",
        label(START),
        "11 steps",
    );
}

fn brackets_do_not_matter() {
    let (f, g, h) = (|n: i32| n + 2, |n: i32| n * n, |n: i32| n - 5);
    for n in -3..=3 {
        let context = format!("compose(compose(f, g), h) and compose(f, compose(g, h)) on {n}");
        let both = [compose(compose(f, g), h)(n), compose(f, compose(g, h))(n)];
        same(&context, both, [h(g(f(n))); 2]);
    }
}
