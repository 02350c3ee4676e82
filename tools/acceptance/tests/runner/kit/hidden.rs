//! What an instructor adds to a grade: hidden cases, weights and borrowed prerequisites.

use super::*;

fn hidden_case(expected: &str) -> String {
    format!(
        r#"{{"format": 1, "function": "m01.walk", "cases": [{{"name": "secret-name", "why": "Secret reason.", "input": {{"start": [7340, 0], "steps": ["Down"]}}, "expected": {expected}}}]}}"#
    )
}

#[test]
fn a_hidden_case_counts_and_gives_nothing_away() {
    let course = Course::fresh();
    course.write("hidden/walk.json", hidden_case("[7340, 1]"));
    let walk = |body: &str| {
        edited(
            course.solution("m01"),
            "lists.rs",
            WALK,
            &format!("{body} {WALK}"),
        )
    };
    course.write_all("class/honest", &course.solution("m01"));
    course.write_all(
        "class/narrow",
        &walk("if start.x > 1000 { panic!(\"{start:?}\") }"),
    );
    // It shows all that its process is given, in a case whose words the feedback does have.
    course.write_all("class/curious", &walk("if start.x < 1000 { panic!(\"{:?}\", std::fs::read_to_string(\"jobs\").map(|jobs| jobs.chars().rev().collect::<String>())) }"));
    course
        .run("grade class 1.7 --fixtures hidden --out out")
        .ends(0);

    let open = course
        .read("fixtures/m01-walk.json")
        .matches("\"name\"")
        .count() as f64;
    let percent = |passed: f64| (passed / (open + 1.0) * 10_000.0).floor() / 100.0;
    let grades = course.grades();
    assert_eq!(
        [
            grades["honest"][0],
            grades["narrow"][0],
            grades["curious"][0]
        ],
        [100.0, percent(open), percent(1.0)]
    );
    assert_has(&course.read("out/feedback/narrow.txt"), "0 of 1 hidden");
    assert_has(&course.read("out/feedback/curious.txt"), "klaw.10m");
    for (name, text) in files_in(&course.path("out/feedback")) {
        let text = String::from_utf8(text).unwrap().to_lowercase();
        assert!(
            !["7340", "0437", "secret", "detcepxe"]
                .iter()
                .any(|word| text.contains(word)),
            "{name}: {text}"
        );
    }
    assert_has(
        &course.read("out/trouble.csv"),
        "hidden case,1.7,secret-name,1",
    );

    assert_has(
        &course.notes("narrow"),
        "only the open cases: 1.7 passes every open case, and fails 1 of 1 hidden",
    );
    assert!(!course.notes("curious").contains("only the open cases"));

    course
        .run("grade class 1.7 --fixtures hidden --hidden-weight 40 --out out")
        .ends(0);
    assert_eq!(course.percents(), "curious 40, honest 100, narrow 60");

    let grades = course.grades();
    course.write("hidden/walk.json", hidden_case("[7340, 2]"));
    course
        .run("grade class 1.7 --fixtures hidden --out out")
        .ends(2)
        .says("the solution itself fails the case \"secret-name\"");
    assert_eq!(course.grades(), grades);
}

#[test]
fn weights_and_borrowing_decide_the_percentage() {
    let course = Course::fresh();
    course.edit(
        "modules/m01/module.toml",
        "id = \"1.1\"",
        "id = \"1.1\"\nweight = 3",
    );
    let unwritten = edited(
        course.solution("m01"),
        "grid.rs",
        "Direction::Up => Direction::Down",
        "Direction::Up => todo!(\"1.1\")",
    );
    course.write_all(
        "class/ada",
        &[unwritten, course.solution("m02"), course.solution("m03")]
            .into_iter()
            .flatten()
            .collect(),
    );
    let grade = |options: &str| {
        course
            .run(&format!("grade class {options} --out out"))
            .ends(0);
        course.grades().remove("ada").unwrap()
    };
    assert_eq!(grade("1.1 1.3"), [81.25, 2.25, 1.0]);
    assert_eq!(grade("1.1 3.1 --all-or-nothing"), [25.0, 0.0, 1.0]);
    assert_has(&course.notes("ada"), "earlier fault");
    assert_eq!(grade("1.1 3.1 --all-or-nothing --borrow"), [25.0, 0.0, 1.0]);
    assert!(!course.notes("ada").contains("earlier fault"));
}

#[test]
fn a_known_mistake_is_counted_for_the_class_and_named_for_the_student() {
    let course = Course::fresh();
    let slip = edited(
        course.solution("m03"),
        "moving.rs",
        "remaining_body(state).contains",
        "state.snake.contains",
    );
    for name in ["ada", "=cmd(bob)"] {
        course.write_all(&format!("class/{name}"), &slip);
    }
    course
        .run("grade class M03 --out out")
        .ends(0)
        .says("2 3.5 tail-counts-as-a-crash");
    assert_has(
        &course.read("out/feedback/ada.txt"),
        "This looks like a known mistake",
    );
    assert_has(
        &course.notes("ada"),
        "M01 was not handed in, so M03 was marked on the solutions",
    );
    assert_eq!(
        Vec::from_iter(course.grades().into_keys()),
        ["'=cmd(bob)", "ada"]
    );
    course
        .run("grade class M03 --out docs")
        .ends(2)
        .says("holds something other than earlier marks");
}
