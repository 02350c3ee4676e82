//! Submissions that reach for what is not theirs. All that they reach for is this test's own.

use super::*;

#[test]
fn an_archive_that_escapes_or_is_too_large_is_refused_and_the_rest_are_marked() {
    let course = Course::fresh();
    let with = |name: &str, bytes: Vec<u8>| {
        zipped(
            &course
                .solution("m01")
                .into_iter()
                .chain([(name.to_owned(), bytes)])
                .collect(),
        )
    };
    course.write("class/escapes.zip", with("../../escaped.rs", Vec::new()));
    course.write(
        "class/swells.zip",
        with("crates/m01/src/big.rs", vec![b' '; 5 << 20]),
    );
    course.write(
        "class/deep.zip",
        with(
            "crates/m01/src/deep.rs",
            ["(".repeat(200_000), ")".repeat(200_000)]
                .concat()
                .into_bytes(),
        ),
    );
    course.write("class/damaged.zip", "PK not really");
    course.write("class/fine.zip", with("notes.txt", Vec::new()));
    course.write("class/other.rar", "");
    course.write("class/essay.pdf", "");
    File::create(course.path("class/huge.zip"))
        .unwrap()
        .set_len(257 << 20)
        .unwrap();
    course.run("grade class 1.1 --out out").ends(0);
    assert_eq!(
        course.percents(),
        "damaged 0, deep 0, escapes 0, fine 100, huge 0, other 0, swells 0"
    );
    for (label, note) in [
        ("escapes", "refused: the archive escapes its folder"),
        ("swells", "refused: crates/m01/src/big.rs is too large"),
        (
            "deep",
            "refused: deep.rs of M01: brackets are nested over 100 deep",
        ),
        ("huge", "refused: the archive is too large"),
        ("damaged", "refused: it is not a zip archive"),
        ("other", "refused: this kind of archive cannot be read"),
        (
            "essay.pdf",
            "ignored: it is no folder, archive or source file",
        ),
    ] {
        assert_has(&course.notes(label), note);
    }
    assert!(!course.path("escaped.rs").exists());
}

#[test]
fn the_solution_cannot_be_taken_in_from_outside() {
    let course = Course::fresh();
    let (grid, stubs) = (
        course.path("solutions/m01/src/grid.rs"),
        under("m01/src", files_in(&course.path("crates/m01/src"))),
    );
    course.write_all(
        "class/path",
        &edited(
            stubs.clone(),
            "lib.rs",
            "mod grid;",
            &format!("#[path = {grid:?}]\nmod grid;"),
        ),
    );
    #[cfg(unix)]
    {
        course.write_all("class/link", &stubs);
        course.delete("class/link/m01/src/grid.rs");
        std::os::unix::fs::symlink(&grid, course.path("class/link/m01/src/grid.rs")).unwrap();
    }
    for options in ["", "--no-sandbox"] {
        course
            .run(&format!("grade class 1.1 --out out {options}"))
            .ends(0);
        let grades = course.grades();
        assert_eq!(grades.len(), if cfg!(unix) { 2 } else { 1 });
        for (label, marks) in grades {
            assert_eq!(marks, [0.0, 0.0], "{label} {options}");
            assert_has(&course.notes(&label), "reaches outside:");
        }
    }
}
