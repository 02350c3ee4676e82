//! `verify` catches each fault that it looks for, planted in a copy.

use crate::course::{Course, GRID, RIGHT, Said, WRONG};

const SOLUTION: &str = "solutions/m01/src/grid.rs";
const MANIFEST: &str = "modules/m01/module.toml";
const CHECKS: &str = "modules/m01/checks/mod.rs";

/// What `verify` finds once the stubs have been brought up to date.
fn findings(course: &Course, arguments: &str) -> Said {
    course.run("stubs").ends(0);
    course
        .run(&format!("verify {arguments}"))
        .ends(1)
        .says("To mend:")
}

/// Adds a law to exercise 1.8.
fn add_law(course: &Course, body: &str) {
    course.edit(
        MANIFEST,
        "functions = [\"mover\"]",
        "functions = [\"mover\"]\nlaws = [{ name = \"planted\", why = \"\" }]",
    );
    course.edit(CHECKS, "laws![", "laws![planted,");
    course.append(CHECKS, &format!("fn planted() {{ {body} }}"));
}

fn add_mistake(course: &Course, name: &str, body: &str) {
    let code = format!(
        "//! Exercise 1.1: planted.\n\npub fn opposite(dir: Direction) -> Direction {{\n    {body}\n}}\n"
    );
    course.write(&format!("modules/m01/mistakes/{name}.rs"), code);
}

#[test]
fn a_wrong_solution() {
    let course = Course::fresh();
    course
        .run("verify M01")
        .ends(0)
        .says("The course is sound.");
    course.edit(SOLUTION, RIGHT, WRONG);
    findings(&course, "M01")
        .says("✗ every solution passes")
        .says("solutions/m01/src/grid.rs the solution of 1.1 does not pass");
    course.edit(SOLUTION, WRONG, "Direction::Up => 0,");
    findings(&course, "M01")
        .says("solutions/m01/src the solution does not compile")
        .says("mismatched types");
}

#[test]
fn crates_that_are_not_what_stubs_generates() {
    let course = Course::fresh();
    course.append(GRID, "// Edited.\n");
    course.edit(
        "solutions/m01/src/lists.rs",
        "rebuilt rather than changed",
        "rebuilt",
    );
    course.delete("crates/m01/src/functions.rs");
    course.write("crates/m01/src/stray.rs", "");
    course.edit(MANIFEST, "max = 1000 }", "max = 1001 }");
    course.run("verify M01").ends(1)
        .says("crates/m01/src/grid.rs it has been edited")
        .says("crates/m01/src/lists.rs its solution has changed since it was generated To mend: cargo xtask stubs")
        .says("crates/m01/src/functions.rs it is missing")
        .says("crates/m01/src/stray.rs `stubs` does not generate this file")
        .says("docs/fixture.schema.json it does not match");
}

#[test]
fn a_solution_and_a_manifest_that_disagree() {
    let course = Course::fresh();
    course.edit(MANIFEST, "[\"prepend\", \"without_last\"]", "[\"prepend\"]");
    course
        .run("verify M01")
        .ends(1)
        .says("solutions/m01/src/lists.rs `without_last` is marked as an exercise");
    course.edit(
        MANIFEST,
        "[\"prepend\"]",
        "[\"prepend\", \"without_last\", \"append\"]",
    );
    course
        .run("verify M01")
        .ends(1)
        .says("the manifest lists `append`");
}

#[test]
fn a_case_that_passes_or_fails_on_stubs() {
    let course = Course::fresh();
    add_law(&course, "");
    findings(&course, "M01").says("the stub of 1.8 passes the case planted");
    course.edit(
        CHECKS,
        "fn planted() {  }",
        "fn planted() { same(\"\", std::panic::catch_unwind(|| mover(Up)(START)).is_ok(), true) }",
    );
    findings(&course, "M01").says("the stub of 1.8 fails the case planted");
}

#[test]
fn a_stub_that_warns() {
    let course = Course::fresh();
    course.append(SOLUTION, "impl Point { fn same(self) -> Point { self } }\n");
    course.edit(
        SOLUTION,
        "let Point { x, y } = point;",
        "let Point { x, y } = point.same();",
    );
    findings(&course, "M01")
        .says("its stub compiles with warnings")
        .says("`same` is never used");
}

#[test]
fn an_exercise_that_needs_a_later_or_an_optional_one() {
    let course = Course::fresh();
    course.prefix(
        SOLUTION,
        "opposite",
        "in_bounds(Point { x: 0, y: 0 }, 1, 1);",
    );
    course.edit(
        MANIFEST,
        "title = \"neighbour\"",
        "title = \"neighbour\"\noptional = true",
    );
    findings(&course, "M01")
        .says("✗ progression")
        .says("exercise 1.1, in the case")
        .says("needs 1.3, which comes later")
        .says("needs 1.2, which is optional");
}

#[test]
fn a_case_that_tests_another_exercise() {
    let course = Course::fresh();
    add_law(&course, "same(\"\", opposite(Up), Down)");
    findings(&course, "M01")
        .says("✓ on stubs no case passes")
        .says("with 1.8 stubbed and the rest solved, the case planted is not to do");
}

#[test]
fn a_function_that_no_case_calls() {
    let course = Course::fresh();
    course.append(
        SOLUTION,
        "\n/// Exercise 1.1: planted.\npub fn spare() {}\n",
    );
    course.edit(MANIFEST, "[\"opposite\"]", "[\"opposite\", \"spare\"]");
    findings(&course, "M01").says("no case of 1.1 calls `spare`");
}

#[test]
fn a_dependency_that_is_no_prerequisite() {
    let course = Course::fresh();
    course.edit("solutions/m01/Cargo.toml", "serde.workspace = true", "serde.workspace = true\nanyhow.workspace = true\nm08 = { package = \"m08-solution\", path = \"../m08\" }");
    findings(&course, "M01")
        .says("solutions/m01/Cargo.toml it depends on anyhow")
        .says("it depends on m08-solution");
}

#[test]
fn a_required_module_on_an_optional_one() {
    let course = Course::fresh();
    course.edit(MANIFEST, "requires = []", "requires = []\noptional = true");
    findings(&course, "M02")
        .says("modules/m02/module.toml a required module needs M01, which is optional");
}

#[test]
fn an_exercise_with_no_cases_or_with_twins() {
    let course = Course::fresh();
    course.delete("fixtures/m01-walk.json");
    course.edit(MANIFEST, "functions = [\"mover\"]", "functions = [\"mover\"]\n[[exercises]]\nid = \"1.10\"\ntitle = \"\"\nfile = \"grid.rs\"\nfunctions = [\"spare\"]");
    course.write(
        "fixtures/m01-again.json",
        course.read("fixtures/m01-opposite.json"),
    );
    course
        .run("verify M01")
        .ends(1)
        .says("exercise 1.7 has no cases for m01.walk")
        .says("exercise 1.8 has no cases")
        .says("exercise 1.1 has two cases named");
}

#[test]
fn impure_solutions_and_missing_hints() {
    let course = Course::fresh();
    course.prefix(
        SOLUTION,
        "opposite",
        "let _ = std::collections::HashSet::<u8>::new();",
    );
    course.append(SOLUTION, "/// Planted.\npub static COUNT: u8 = 0;\n");
    course.edit("modules/m01/hints.md", "## 1.9", "## 1.19");
    course.write(
        "modules/m01/hints.md",
        course.read("modules/m01/hints.md").replace("____", "x"),
    );
    findings(&course, "M01")
        .says("solutions/m01/src/grid.rs:")
        .says("`HashSet` is impure")
        .says("`static` is impure")
        .says("exercise 1.9 does not have three hints")
        .says("M01 has no exercise 1.19")
        .says("the near-solution of 1.1 has no blank");
}

#[test]
fn mistakes_that_do_not_compile_go_uncaught_or_cannot_be_told_apart() {
    let course = Course::fresh();
    add_mistake(&course, "first", "0");
    findings(&course, "M01")
        .says("modules/m01/mistakes/first.rs it does not compile")
        .says(".rs:4:5");

    add_mistake(
        &course,
        "first",
        "use Direction::*; [Down, Up, Right, Left][dir as usize]",
    );
    findings(&course, "M01").says("first.rs no case of 1.1 catches this mistake");

    add_mistake(&course, "first", "Direction::Up");
    findings(&course, "M01").says(
        "first.rs its behaviour has not been recorded To mend: cargo xtask verify M01 --record",
    );
    course.run("lessons M01").ends(0);
    course.run("verify M01 --record").ends(0);

    add_mistake(&course, "first", "Direction::Down");
    findings(&course, "M01").says("first.rs it is not recognised as itself");

    add_mistake(
        &course,
        "second",
        "if dir == dir { Direction::Down } else { dir }",
    );
    findings(&course, "M01 --record").says("first.rs no case tells it from the mistake second");

    course.delete("modules/m01/mistakes/second.rs");
    findings(&course, "M01").says("mistakes.json it lists second, which has no source");
}
