//! One compile error does not cost a module.

use super::*;

#[test]
fn only_what_does_not_compile_is_lost() {
    let course = Course::fresh();
    let helper = |code: &str| {
        format!(
            "go(start, steps)\n}}\n\nfn go(start: Point, steps: &[Direction]) -> Point {{\n    {code}"
        )
    };
    let (bad_helper, open_helper) = (helper("steps"), helper("if true { start"));
    let import = "use crate::{Direction, Point, in_bounds, neighbour};";
    // Each has its file, what is replaced there, the exercises that then get nothing, and a note.
    let faults: [(&str, &str, &str, &[usize], &str); 12] = [
        (
            "lists.rs",
            WALK,
            "let x = ;",
            &[7],
            "exercise 1.7 was put back",
        ),
        (
            "lists.rs",
            WALK,
            "if true { start",
            &[7],
            "exercise 1.7 was put back",
        ),
        (
            "lists.rs",
            WALK,
            "let v = steps.to_vec(); drop(v); drop(v); start",
            &[7],
            "exercise 1.7 was put back",
        ),
        (
            "lists.rs",
            WALK,
            "assert_eq!(start, 1); start",
            &[7],
            "exercise 1.7 was put back",
        ),
        (
            "lists.rs",
            WALK,
            &bad_helper,
            &[7],
            "exercise 1.7 was put back",
        ),
        (
            "lists.rs",
            WALK,
            &open_helper,
            &[7],
            "exercise 1.7 was put back",
        ),
        (
            "lists.rs",
            "[&[first], rest].concat()",
            "first",
            &[4],
            "exercise 1.4 was put back",
        ),
        (
            "lists.rs",
            import,
            "use crate::{Direction, Nothing, Point, in_bounds, neighbour};",
            &[],
            "every exercise was marked",
        ),
        (
            "lists.rs",
            import,
            "fn spare() -> u8 { \"\" }",
            &[],
            "every exercise was marked",
        ),
        (
            "lib.rs",
            "mod lists;",
            "mod lists;\nmod gone;",
            &[],
            "every exercise was marked",
        ),
        (
            "lists.rs",
            "steps: &[Direction]",
            "steps: &[Direction], spare: u8",
            &[7],
            "`walk` of exercise 1.7 has another signature",
        ),
        (
            "grid.rs",
            "    Right,\n}",
            "    Right,\n    Nowhere,\n}",
            &[],
            "the given enum `Direction` has been edited",
        ),
    ];
    for (number, (file, old, new, ..)) in faults.iter().enumerate() {
        course.write_all(
            &format!("class/{number}"),
            &edited(course.solution("m01"), file, old, new),
        );
    }
    course.run("grade class M01 --out out").ends(0);
    let grades = course.grades();
    for (number, (_, _, new, lost, note)) in faults.into_iter().enumerate() {
        let (label, expected) = (
            number.to_string(),
            Vec::from_iter((1..=9).map(|id| f64::from(!lost.contains(&id)))),
        );
        assert_eq!(grades[&label][1..], expected, "{new}");
        assert_has(&course.read(&format!("out/feedback/{label}.txt")), note);
    }
    assert_has(
        &course.read("out/feedback/0.txt"),
        "--> crates/m01/src/lists.rs:",
    );
}

#[test]
fn an_error_in_a_prerequisite_costs_only_what_needs_it() {
    let course = Course::fresh();
    let broken = edited(course.solution("m01"), "lists.rs", WALK, "1 +");
    course.write_all(
        "class/ada",
        &[broken, course.solution("m02")]
            .into_iter()
            .flatten()
            .collect(),
    );
    course.run("grade class M02 --out out").ends(0);
    assert_eq!(course.grades()["ada"][0], 100.0);
    assert_has(
        &course.notes("ada"),
        "M01 does not compile: exercise 1.7 was put back",
    );
}

#[test]
fn work_begun_on_an_older_handout_is_marked() {
    let course = Course::fresh();
    let older = edited(
        course.solution("m06"),
        "pixels.rs",
        "CELL: i32 = 20",
        "CELL: i32 = 10",
    );
    let mut older = edited(older, "view.rs", "pub fn view(", "fn former(");
    older.insert(
        "submission.json".to_owned(),
        br#"{"format": 1, "version": "week-1", "authors": ["ada"]}"#.to_vec(),
    );
    course.write("class/work.zip", zipped(&older));
    course.run("grade class M06 --out out --borrow").ends(0);
    assert_eq!(
        course.grades()["ada"][1..],
        [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
    );
    let feedback = course.read("out/feedback/ada.txt");
    for words in [
        "work on handout week-1",
        "the given const `CELL` has been edited",
        "`view` of exercise 6.7 is missing",
    ] {
        assert_has(&feedback, words);
    }
}
