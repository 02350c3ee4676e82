//! A handout is a whole course, with no answer in it.

use super::*;

/// The bodies of a file's exercises and helpers that are too long to turn up by chance, without their layout.
fn answers(text: &str) -> Vec<String> {
    let items = engine::language::Language::outline(&engine::rust::Rust, text);
    let own = items.iter().filter(|item| {
        item.doc.starts_with("Exercise ")
            || item.doc.starts_with("Helper for ")
            || text.starts_with("//! Exercise")
    });
    let bodies = own
        .filter(|item| item.keyword == "fn")
        .filter_map(|item| Some(squeezed(&text[item.body.clone()?])));
    bodies.filter(|body| body.len() > 60).collect()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn no_answer_is_anywhere_in_it_and_solved_modules_pass() {
    let course = Course::with(&["m01"]);
    let handout = course.hand_out("whole", "");
    let texts: Vec<_> = files_in(handout.root())
        .into_iter()
        .map(|(name, bytes)| {
            (
                name,
                squeezed(&String::from_utf8_lossy(&bytes).replace("\\n", "")),
            )
        })
        .collect();
    let sources = files_in(course.root()).into_iter().filter(|(name, _)| {
        name.ends_with(".rs") && (name.starts_with("solutions/") || name.contains("/mistakes/"))
    });
    let answers: Vec<_> = sources
        .flat_map(|(file, text)| {
            answers(&String::from_utf8(text).unwrap())
                .into_iter()
                .map(move |body| (file.clone(), body))
        })
        .collect();
    assert!(answers.len() > 300, "{}", answers.len());
    let leaks = answers.iter().filter_map(|(file, body)| {
        Some((
            file,
            &texts.iter().find(|(_, text)| text.contains(body))?.0,
            body,
        ))
    });
    assert_eq!(Vec::from_iter(leaks), []);
    assert!(!texts.iter().any(|(name, _)| name.starts_with("solutions/")
        || name.contains("/mistakes/")
        || name.starts_with(".git/")));

    handout.run("status").ends(0).says("Next: 1.1 opposite");
    handout
        .run("test M01 --borrow")
        .ends(2)
        .says("does not have the solution of M01");
    handout
        .run("solution 1.1 --yes")
        .ends(2)
        .says("does not have the solution of M01");
    Said::by(&mut handout.program(&*crate::course::RUNNER, "verify"))
        .ends(2)
        .says("needs the whole course");
    for module in [
        "m01", "m02", "m03", "m04", "m05", "m06", "m07", "m08", "m09", "m10", "m12", "e01",
    ] {
        handout.write_all(".", &course.solution(module));
    }
    handout.run("test M12 E01").ends(0);
    handout.run("reset E1.2").ends(0);
    handout.run("test E1.2").ends(1).says("to do");
}

#[test]
fn a_part_of_the_course_works_with_what_is_released() {
    let course = Course::fresh();
    let handout = course.hand_out(
        "part",
        "--through M03 --solutions-through M01 --no-near-solutions",
    );
    let before = files_in(handout.root());
    assert!(
        !before
            .keys()
            .any(|name| name.contains("m04") || name.starts_with("solutions/m02"))
    );
    assert!(
        !before
            .iter()
            .any(|(name, bytes)| name.starts_with("modules/m0")
                && String::from_utf8_lossy(bytes).contains("____"))
    );
    assert!(
        handout
            .read("modules/m03/README.md")
            .ends_with("Next: M04 Randomness as a value.\n")
    );
    Said::by(&mut handout.program(
        "cargo",
        "test --locked --workspace --exclude xtask --exclude course --exclude harness",
    ))
    .ends(0)
    .says("ignored");
    Said::by(&mut handout.program("cargo", "tree --locked --manifest-path tools/Cargo.toml"))
        .ends(0)
        .says("terminal");
    assert!(files_in(handout.root()) == before);

    handout
        .run("status")
        .ends(0)
        .says("M03")
        .omits("M04")
        .omits("capstones");
    handout
        .run("hint 3.5 --level 2")
        .ends(0)
        .says("hint 2 of 2")
        .says("That was the last hint.")
        .omits("solution");
    handout
        .run("hint 3.5 --level 3")
        .ends(2)
        .says("only the first 2 hints");
    handout.write_all(".", &course.solution("m02"));
    handout.write_all(
        ".",
        &edited(
            course.solution("m03"),
            "moving.rs",
            "remaining_body(state).contains",
            "state.snake.contains",
        ),
    );
    handout.run("test M03").ends(1).says("blocked by M01");
    handout
        .run("test M03 --borrow")
        .ends(1)
        .says("This looks like a known mistake");
    handout
        .run("test M03 --solutions")
        .ends(2)
        .says("does not have the solution");
    handout.run("reset M02 M03").ends(0);
    assert!(
        before
            .iter()
            .all(|(name, bytes)| fs::read(handout.path(name)).unwrap() == *bytes)
    );

    course
        .run("handout part.zip")
        .ends(2)
        .says("is already there");
    course
        .run("handout other --through M02 --solutions-through M03")
        .ends(2)
        .says("goes beyond");
}

#[test]
fn picked_modules_come_with_what_they_build_on() {
    let course = Course::fresh();
    let handout = course.hand_out("picked", "--modules M02,E01");
    let has = |module: &str| {
        handout
            .path(&format!("modules/{module}/module.toml"))
            .exists()
    };
    assert_eq!(
        ["m01", "m02", "e01", "m12"].map(has),
        [true, true, true, false]
    );
    handout.run("status").ends(0).says("E01").omits("M12");
    course
        .run("handout other --modules 2.1")
        .ends(2)
        .says("A handout has whole modules");
}

#[test]
fn a_fault_of_the_course_is_never_handed_out() {
    let course = Course::fresh();
    let refused = |file: &str, old: &str, new: &str, words: &str| {
        let before = course.read(file);
        course.edit(file, old, new);
        course
            .run("handout week --through M02 --solutions-through M01")
            .ends(2)
            .says("nothing was written")
            .says(words);
        assert!(!course.path("week").exists());
        course.write(file, before);
    };
    refused(
        "modules/m02/checks/mod.rs",
        "pub fn suite",
        "pub fn unknown() -> Unknown {}\npub fn suite",
        "Unknown",
    );
    refused(
        "solutions/m01/src/grid.rs",
        "y: y - 1",
        "y: y - 2",
        "the solution of M01 fails the case",
    );
}
