//! `record` writes what the solutions answer into an instructor's own cases.

use super::*;

const DRAFT: &str = "\u{feff}{\"format\": 1, \"function\": \"m01.walk\", \"cases\": [\r
  {\"name\": \"far\", \"input\": {\"start\": [70, 0], \"steps\": [\"Down\"]}},\r
  {\r
    \"name\": \"back\",\r
    \"input\": {\"start\": [1, 1], \"steps\": [\"Left\"]}\r
  }\r
]}\r
";

#[test]
fn it_fills_in_what_is_missing_and_later_what_has_changed() {
    let course = Course::fresh();
    course.write("hidden/walk.json", DRAFT);
    course.write_all("class/ada", &course.solution("m01"));
    let grade = || course.run("grade class 1.7 --fixtures hidden --out out");
    grade().ends(2).says("record");
    course
        .run("record hidden --check")
        .ends(1)
        .says("2 of 2 cases would change");
    assert_eq!(course.read("hidden/walk.json"), DRAFT);

    course.run("record hidden").ends(0).says("far: is [70, 1]");
    let recorded = DRAFT
        .replace("\"Down\"]}", "\"Down\"]}, \"expected\": [70, 1]")
        .replace("\"Left\"]}", "\"Left\"]},\r\n    \"expected\": [0, 1]");
    assert_eq!(course.read("hidden/walk.json"), recorded);
    assert_eq!(course.read("hidden/.before-record/1/walk.json"), DRAFT);
    course.run("record hidden --check").ends(0);
    grade().ends(0);
    assert_has(&course.read("out/feedback/ada.txt"), "2 of 2 hidden");

    course.edit("solutions/m01/src/grid.rs", "y: y + 1", "y: y + 2");
    course
        .run("record hidden")
        .ends(0)
        .says("far:")
        .says("was [70, 1], and is [70, 2]")
        .omits("back:");
    let changed = recorded.replace("[70, 1]", "[70, 2]");
    assert_eq!(course.read("hidden/walk.json"), changed);

    course.prefix(
        "solutions/m01/src/lists.rs",
        "walk",
        "assert!(start.x < 70);",
    );
    course
        .run("record hidden")
        .ends(2)
        .says("the solution has no answer to the case \"far\"");
    assert_eq!(course.read("hidden/walk.json"), changed);
}
