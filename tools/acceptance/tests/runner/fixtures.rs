//! An instructor's own cases, and the course's.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use serde_json::{Value, json};

use crate::course::{Course, cache};

fn file(cases: Value) -> Value {
    json!({"format": 1, "function": "m01.neighbour", "cases": cases})
}

fn case(name: &str, x: i32) -> Value {
    json!({"name": name, "input": {"point": [x, 0], "dir": "Right"}, "expected": [x + 1, 0]})
}

/// Each file is wrong in one way, which the message must name.
fn malformed() -> Vec<(Value, &'static str)> {
    let with = |pointer: &str, key: &str, value: Value| {
        let mut document = file(json!([case("fine", 0), case("odd", 1)]));
        let object = document
            .pointer_mut(pointer)
            .unwrap()
            .as_object_mut()
            .unwrap();
        if value == "absent" {
            object.remove(key)
        } else {
            object.insert(key.into(), value)
        };
        document
    };
    vec![
        (
            with("/cases/1/input", "dir", json!("Rihgt")),
            "case \"odd\": at input.dir: expected one of \"Up\"",
        ),
        (
            with("/cases/1/input", "point", json!([1, 0.5])),
            "case \"odd\": at input.point[1]: expected a whole number",
        ),
        (
            with("/cases/1/input", "point", json!([2_000_000, 0])),
            "at input.point[0]: expected a whole number from -1000000 to 1000000",
        ),
        (
            with("/cases/1/input", "speed", json!(1)),
            "case \"odd\": at input: unknown key \"speed\"",
        ),
        (
            with("/cases/1/input", "dir", json!("absent")),
            "case \"odd\": at input: the key \"dir\" is missing",
        ),
        (
            with("/cases/1", "expected", json!({"x": 2, "y": 0})),
            "case \"odd\": at expected: expected a list of 2 items",
        ),
        (
            with("/cases/1", "expected", json!("absent")),
            "case \"odd\": the key \"expected\" is missing",
        ),
        (with("/cases/1", "whyy", json!("")), "Did you mean why?"),
        (
            with("/cases/1", "name", json!("absent")),
            "case number 2: the key \"name\" is missing",
        ),
        (
            with("", "function", json!("m01.neighbor")),
            "unknown function \"m01.neighbor\". Did you mean m01.neighbour?",
        ),
        (
            with("", "function", json!("absent")),
            "the key \"function\" is missing",
        ),
        (with("", "cases", json!({})), "at cases: expected a list"),
        (
            with("", "format", json!(2)),
            "format is 2, but this release reads format 1",
        ),
    ]
}

#[test]
fn extra_cases_run_from_sub_folders_with_no_rebuild() {
    let course = Course::with(&["m01"]);
    let own = course.report("M01").cases.len();
    let built = || {
        let files = walkdir::WalkDir::new(cache(&course).join("builds/student"));
        let mut files = files.into_iter().flatten();
        let probe =
            files.find(|file| file.file_name().to_str() == Some(&format!("program{EXE_SUFFIX}")));
        probe.unwrap().metadata().unwrap().modified().unwrap()
    };
    let before = built();
    let mut wrong = case("wrong", 5);
    wrong["expected"] = json!([9, 9]);
    course.write(
        "extra/week 1/deep/a.json",
        file(json!([case("right", 0), wrong])).to_string(),
    );
    course.write("extra/recording.json", r#"{"seed": 1, "actions": []}"#);
    course.write("extra/._a.json", [0, 5, 22, 7]);
    let report = course.report("M01 --fixtures extra");
    assert_eq!((report.code, report.cases.len()), (1, own + 2));
    assert_eq!(
        report
            .with("failed")
            .iter()
            .map(|case| &case["name"])
            .collect::<Vec<_>>(),
        ["wrong"]
    );
    assert_eq!(built(), before);
    assert_eq!(course.report("M01").cases.len(), own);
}

#[test]
fn a_malformed_file_is_the_courses_fault_even_on_stubs() {
    let course = Course::fresh();
    let refused = |text: &[u8], message: &str| {
        course.write("extra/bad.json", text);
        let said = course
            .run("test M01 --fixtures extra --format json")
            .ends(2)
            .says("bad.json")
            .says(message);
        assert_eq!(said.stdout, "");
    };
    for (document, message) in malformed() {
        refused(document.to_string().as_bytes(), message);
    }
    refused(
        file(json!([case("twin", 0), case("twin", 1)]))
            .to_string()
            .as_bytes(),
        "case \"twin\": an earlier case has this name",
    );
    refused(b"{\n\"format\": 1,\n}", "trailing comma at line 3");
    refused(
        br#"{"format": 1, "function": "m01.walk", "cases": [], "cases": []}"#,
        "the key \"cases\" is repeated at line 1",
    );
    refused(b"\xff\xfe{\0}\0", "UTF-8");
    refused(&vec![b' '; (64 << 20) + 1], "64 MiB at most");
}

#[test]
fn an_input_that_makes_no_sense_is_the_courses_fault_too() {
    let course = Course::fresh();
    let input = json!({"recording": {"seed": 1, "actions": []}, "viewer": {"index": 4, "last": 4, "playing": false}});
    let document = json!({"format": 1, "function": "m10.viewerView", "cases": [{"name": "beyond", "input": input, "expected": []}]});
    course.write("extra/a.json", document.to_string());
    course
        .run("test 10.8 --fixtures extra")
        .ends(2)
        .says("a.json: case \"beyond\": input.viewer.index is past");
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let course = Course::with(&["m01"]);
    let clean = format!("{:#}", file(json!([case("café", 0)])));
    course.write("clean/a.json", &clean);
    course.write(
        "saved/A.JSON",
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
    );
    assert_eq!(
        course.report("1.2 --fixtures saved"),
        course.report("1.2 --fixtures clean")
    );
}

#[test]
fn a_folder_that_adds_nothing_is_an_error() {
    let course = Course::fresh();
    course
        .run("test M01 --fixtures nowhere")
        .ends(2)
        .says("there is no folder nowhere");
    course.write("extra/a.json", file(json!([case("one", 0)])).to_string());
    course
        .run("test M02 --fixtures extra")
        .ends(2)
        .says("extra has no case for this target");
    course
        .run("test 1.1 --fixtures extra")
        .ends(2)
        .says("extra has no case for this target");
}

#[test]
fn ten_thousand_cases_each_get_a_verdict() {
    let course = Course::with(&["m01"]);
    course.write(
        "extra/many.json",
        file((0..10_000).map(|x| case(&format!("step-{x}"), x)).collect()).to_string(),
    );
    let report = course.report("M01 --fixtures extra --case step-");
    assert!(report.code == 0 && report.with("passed").len() >= 10_000);
}

#[test]
fn deleting_tests_or_cases_never_passes() {
    let course = Course::fresh();
    course.delete("crates/m01/tests/cases.rs");
    course.run("test M01").ends(1);
    course.edit("modules/m01/checks/mod.rs", "brackets_do_not_matter,", "");
    course
        .run("test 1.9")
        .ends(2)
        .says("have no law brackets-do-not-matter");
    course.delete("fixtures/m01-opposite.json");
    course
        .run("test 1.1")
        .ends(2)
        .says("has no cases for m01.opposite");
}

#[test]
fn the_schema_accepts_the_courses_fixtures_and_refuses_malformed_ones() {
    let root = scratch::original().unwrap();
    let read =
        |path: &std::path::Path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler
        .add_resource("fixture.json", read(&root.join("docs/fixture.schema.json")))
        .unwrap();
    let schema = compiler.compile("fixture.json", &mut schemas).unwrap();
    let documents: Vec<Value> = fs::read_dir(root.join("fixtures"))
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect();
    let fixtures: Vec<&Value> = documents
        .iter()
        .filter(|document| document.get("function").is_some())
        .collect();
    assert!(fixtures.len() > 50);
    for fixture in fixtures {
        schemas
            .validate(fixture, schema)
            .unwrap_or_else(|error| panic!("{error:#}"));
    }
    for (document, message) in malformed() {
        assert!(schemas.validate(&document, schema).is_err(), "{message}");
    }
}
