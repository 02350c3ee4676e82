//! A function that does not compile costs its own exercise, and every command says which.

use crate::course::{Course, GRID, LISTS, RIGHT, WALK, WRONG};

/// The number of the line that has this text.
fn line_of(course: &Course, file: &str, text: &str) -> usize {
    let source = course.read(file);
    source[..source.find(text).unwrap()].matches('\n').count() + 1
}

#[test]
fn half_typed_code_fails_its_own_exercise_in_every_command() {
    let course = Course::with(&["m01"]);
    let solved = course.read(LISTS);
    let line = line_of(&course, LISTS, WALK);
    for body in [
        "steps.iter().fol",
        "steps.iter().copied().fold(start, |at, step| )",
        "steps.iter().copied().fold(start, neighbour",
        "steps.iter().copied().fold(start, |at, step| {",
        "steps.iter().copied().fold(start, neighbour))",
        "let name = \"start; start",
        "let moved = steps.to_vec(); drop(moved); drop(moved); start",
    ] {
        course.write(LISTS, solved.replace(WALK, body));
        let report = course.report("M01");
        assert_eq!(report.exercises("failed"), ["1.7"], "{body}");
        assert_eq!(report.exercises("passed").len(), 8, "{body}");
        course
            .run("test")
            .ends(1)
            .says("✓ 1.6")
            .says("✗ 1.7")
            .says(&format!("Edit {LISTS}:{line}"));
        course
            .run("hint --level 1")
            .ends(0)
            .says("1.7 walk: hint 1");
        course
            .run("solution --yes")
            .ends(0)
            .says("1.7 walk")
            .says(WALK);
        course
            .run("status")
            .ends(0)
            .says("8/9")
            .says("make M01 compile (1.7)");
    }
}

#[test]
fn the_error_comes_before_earlier_work_that_is_still_to_do() {
    let course = Course::fresh();
    course.edit(LISTS, "todo!(\"1.7 walk\")", "steps.iter().fol");
    let report = course.report("M01");
    assert_eq!(
        (report.exercises("failed"), report.exercises("todo").len()),
        (vec!["1.7"], 8)
    );
    course.run("hint").ends(0).says("1.7 walk: hint 1");
}

#[test]
fn what_calls_it_is_blocked_and_other_faults_keep_their_own_lines() {
    let course = Course::with(&["m01", "m02"]);
    course.prefix(GRID, "opposite", "\n\n\nlet _: u8 = \"\";\n\n");
    course.prefix(GRID, "in_bounds", "let _ = ;");
    course.edit(
        GRID,
        "let Point { x, y } = point;",
        "let Point { x, y } = point; assert!(x < -9999);",
    );
    let report = course.report("M01");
    assert_eq!(report.exercises("blocked"), ["1.6"]);
    assert!(
        !report
            .saying("exercise 1.3, which does not compile")
            .is_empty()
    );
    let panic = format!("panicked at {GRID}:{}", line_of(&course, GRID, "-9999"));
    assert_eq!(report.saying(&panic)[0]["exercise"], "1.2");
    assert!(course.report("M02").exercises("passed").contains(&"2.1"));
}

#[test]
fn an_error_that_only_a_caller_brings_out_is_blamed_by_its_span() {
    let course = Course::with(&["m08"]);
    let file = "crates/m08/src/combine.rs";
    course.edit(
        file,
        "next.map(f.clone())",
        "{ let g = f.clone(); next.map(move |x| g(x)) }",
    );
    let report = course.report("M08 --borrow");
    assert_eq!(report.exercises("failed"), ["8.4"]);
    assert!(
        report
            .exercises("passed")
            .starts_with(&["8.1", "8.2", "8.3"])
    );
    course
        .run("test M08 --borrow")
        .ends(1)
        .says(&format!(
            "Edit {file}:{}",
            line_of(&course, file, "let g =")
        ))
        .omits("given signature");
}

#[test]
fn a_bad_call_is_the_callers_fault_though_the_compiler_shows_the_callee_too() {
    let course = Course::with(&["m01", "m02"]);
    course.prefix("crates/m02/src/state.rs", "head", "m01::opposite(1, 2);");
    course.prefix(LISTS, "walk", "crate::opposite();");
    assert_eq!(course.report("M01").exercises("failed"), ["1.7"]);
    assert_eq!(course.report("M02").exercises("failed"), ["2.2"]);
}

#[test]
fn a_changed_signature_is_called_that() {
    let course = Course::with(&["m01"]);
    course.edit(
        LISTS,
        "steps: &[Direction]",
        "steps: &[Direction], spare: u8",
    );
    assert_eq!(course.report("M01").exercises("failed"), ["1.7"]);
    course
        .run("test M01")
        .ends(1)
        .says("A given signature, type or `pub` has been changed")
        .says("`walk`");
}

#[test]
fn an_error_in_no_exercise_costs_no_case_but_the_module_is_not_done() {
    let course = Course::with(&["m01"]);
    course.append(LISTS, "fn spare() -> u8 {\n");
    let report = course.report("M01");
    assert_eq!(
        (report.code, report.with("passed").len()),
        (1, report.cases.len())
    );
    course
        .run("test M01")
        .says("M01 does not compile")
        .omits("is done");
}

#[test]
fn a_handout_recovers_too() {
    let course = Course::fresh();
    let handout = course.hand_out("first", "--through M01");
    handout.write_all(".", &course.solution("m01"));
    handout.edit(LISTS, WALK, "steps.iter(");
    assert_eq!(handout.report("M01").exercises("failed"), ["1.7"]);
}

#[test]
fn a_function_that_has_moved_is_followed() {
    let course = Course::with(&["m01"]);
    let (grid, mine) = (course.read(GRID), "crates/m01/src/mine.rs");
    let opposite =
        &grid[grid.find("/// Exercise 1.1").unwrap()..grid.find("/// Exercise 1.2").unwrap()];
    course.edit(GRID, opposite, "");
    course.write(mine, format!("use crate::Direction;\n\n{opposite}"));
    course.append("crates/m01/src/lib.rs", "mod mine;\npub use mine::*;\n");
    let without = course.read(GRID);
    course.run("test M01").ends(0);
    course.run("solution 1.1").ends(0).omits("is not in");

    course.edit(mine, RIGHT, WRONG);
    course
        .run("test M01")
        .ends(1)
        .says(&format!("Edit {mine}:6"));
    course.edit(mine, WRONG, "Direction::Up => (");
    assert_eq!(course.report("M01").exercises("failed"), ["1.1"]);
    course.run("reset 1.1").ends(0).says(mine);
    assert_eq!(course.read(GRID), without);
    assert_eq!(course.report("M01").exercises("todo"), ["1.1"]);
}

#[test]
fn a_crate_that_was_added_gets_the_list_of_those_that_may_be_used() {
    let course = Course::with(&["m01", "m02"]);
    course.edit(
        "crates/m02/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nstrsim = \"0.11\"",
    );
    course.prefix(
        "crates/m02/src/state.rs",
        "head",
        "strsim::levenshtein(\"a\", \"b\");",
    );
    course
        .run("test M02")
        .ends(1)
        .says("✗ 2.2")
        .says("can use only these crates: std, serde, m01")
        .omits("cargo add");
}
