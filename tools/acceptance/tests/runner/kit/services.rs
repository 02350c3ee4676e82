//! What `autograder` writes, run as its service would run it.

use serde_json::Value;

use super::*;

#[test]
fn the_gradescope_bundle_sets_up_marks_and_always_leaves_results() {
    let course = Course::fresh();
    course.write("hidden/a.json", r#"{"format": 1, "function": "m02.isOver", "cases": [{"name": "secret", "input": {"status": "Won"}, "expected": true}]}"#);
    course
        .run("autograder gradescope M02 --fixtures hidden --out bundle.zip")
        .ends(0);
    // Outside the course, as cargo would otherwise take that for its workspace.
    let home = Course::at(PathBuf::from(format!(
        "{}-autograder",
        course.root().display()
    )));
    let _ = fs::remove_dir_all(home.root());
    unpack(&course.path("bundle.zip"), &home.path("source"));
    assert!(
        home.path("source/course/solutions/m01").exists()
            && !home.path("source/course/solutions/m02").exists()
    );
    std::os::unix::fs::symlink(target_dir(), home.path("source/course/target")).unwrap();
    fs::copy(
        home.path("source/run_autograder"),
        home.path("run_autograder"),
    )
    .unwrap();
    let run = |script: &str| {
        Said::by(
            home.program(home.path(script), "")
                .env("AUTOGRADER", home.root()),
        )
        .ends(0)
    };
    let results = || {
        run("run_autograder");
        serde_json::from_str::<Value>(&home.read("results/results.json")).unwrap()
    };
    run("source/setup.sh");

    home.write_all("submission", &course.solution("m02"));
    let right = results();
    assert_eq!(
        (
            &right["score"],
            &right["tests"][3]["number"],
            &right["tests"][3]["max_score"]
        ),
        (&100.0.into(), &"2.4".into(), &12.5.into())
    );
    assert_has(
        right["tests"][3]["output"].as_str().unwrap(),
        "1 of 1 hidden",
    );

    home.write_all(
        "submission",
        &edited(
            course.solution("m02"),
            "state.rs",
            "state.snake[0]",
            "state.snake[",
        ),
    );
    let broken = results();
    assert_eq!(broken["score"], 87.5);
    assert_has(
        broken["output"].as_str().unwrap(),
        "exercise 2.2 was put back to its stub",
    );

    home.write("source/course/modules/m02/checks/mod.rs", "not Rust");
    let failed = results();
    assert_eq!(failed["score"], 0);
    assert_has(failed["output"].as_str().unwrap(), "tell your instructor");
}

#[test]
fn the_command_in_the_github_workflow_marks_a_students_repository() {
    let course = Course::fresh();
    let handout = course.hand_out("repository", "--through M01");
    Said::by(
        course
            .command("autograder github 1.1 1.2 --out")
            .arg(handout.root()),
    )
    .ends(0);
    let workflow = handout.read(".github/workflows/marks.yml");
    let command = workflow
        .split_once("run: cargo xtask ")
        .unwrap()
        .1
        .split_once(" | ")
        .unwrap()
        .0;
    handout
        .run(command)
        .ends(1)
        .says("the grader gives this: 0%");
    handout.write_all(".", &course.solution("m01"));
    handout
        .run(command)
        .ends(0)
        .says("the grader gives this: 100%")
        .omits("1.3");
    handout
        .run("status")
        .ends(0)
        .says("Every required exercise passes.");
    assert!(!handout.path("submission.zip").exists());
}
