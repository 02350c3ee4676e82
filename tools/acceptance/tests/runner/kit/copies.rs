//! Code that is someone else's is noted, and right answers that were written apart are not.

use super::*;

const MODULES: [&str; 7] = ["m01", "m02", "m03", "m04", "m05", "m06", "m10"];

fn acceptance(path: &str) -> PathBuf {
    scratch::original()
        .unwrap()
        .join("tools/acceptance")
        .join(path)
}

/// One of `answers/`, with the files that it leaves as they are given.
fn answers(course: &Course, set: &str) -> Files {
    let given = MODULES.iter().flat_map(|module| course.stubs(module));
    given
        .chain(files_in(&acceptance(&format!("answers/{set}"))))
        .collect()
}

fn model(course: &Course) -> Files {
    MODULES
        .iter()
        .flat_map(|module| course.solution(module))
        .collect()
}

/// The same code, with other names, other comments and other line breaks.
fn disguised(files: Files) -> Files {
    let disguise = |(name, bytes): (String, Vec<u8>)| {
        let text = String::from_utf8(bytes).unwrap();
        let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
        let words = text.split_inclusive(|c| !is_in_a_word(c)).map(|piece| {
            let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_a_word(c)).len());
            let is_renamed =
                ["point", "items", "target", "cell"].contains(&word) && !rest.starts_with('(');
            format!(
                "{word}{}{rest}",
                if is_renamed && name.as_str() < "crates/m04" {
                    "_of_mine"
                } else {
                    ""
                }
            )
        });
        let text = String::from_iter(words).replace(" {\n", "\n{ // Mine.\n\n");
        (name, text.into_bytes())
    };
    files.into_iter().map(disguise).collect()
}

fn alike(course: &Course, label: &str) -> String {
    let notes = course.notes(label);
    String::from_iter(notes.lines().filter(|line| line.starts_with("alike: ")))
}

#[test]
fn a_copy_is_noted_and_keeps_its_mark() {
    let course = Course::fresh();
    course.write_all("class/copier", &disguised(answers(&course, "b")));
    course.write_all("class/finder", &disguised(model(&course)));
    course.write_all("class/writer", &answers(&course, "b"));
    course.write_all(
        "class/pair-1",
        &signed(answers(&course, "c"), &["left", "right"]),
    );
    course.write_all(
        "class/pair-2",
        &signed(disguised(answers(&course, "c")), &["right", "left"]),
    );
    course
        .run("grade class M01 M02 M03 --out out")
        .ends(0)
        .says("alike (3) copier, finder, writer");
    assert_eq!(
        course.percents(),
        "copier 100, finder 100, left 100, right 100, writer 100"
    );
    assert_has(
        &alike(&course, "copier"),
        "their code is writer's in M01 (100%), M02 (100%), M03 (100%)",
    );
    assert_has(
        &alike(&course, "finder"),
        "their code is the model solution's in M01 (100%)",
    );
    assert!(!course.read("out/feedback/copier.txt").contains("writer"));

    // JPlag, which `pom.xml` names, reads the same sources as they are written.
    let (jplag, classpath) = (acceptance("jplag"), course.path("classpath"));
    let mut maven = course.program("mvn", "--quiet --batch-mode org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath --file");
    Said::by(
        maven
            .arg(jplag.join("pom.xml"))
            .arg(format!("-Dmdep.outputFile={}", classpath.display())),
    )
    .ends(0);
    let mut java = course.program("java", "-classpath");
    let compared = Said::by(
        java.arg(course.read("classpath"))
            .arg(jplag.join("Compare.java"))
            .arg("out/sources"),
    )
    .ends(0);
    let pairs = Vec::from_iter(
        compared
            .stdout
            .lines()
            .map(|line| line.split_once(' ').unwrap()),
    );
    assert_eq!(pairs.len(), 6);
    let close = pairs
        .iter()
        .filter(|(likeness, _)| likeness.parse::<u8>().unwrap() >= 95);
    let close = Vec::from_iter(close.map(|(_, names)| *names));
    assert!(
        close == ["copier writer"] || close == ["writer copier"],
        "{pairs:?}"
    );
}

#[test]
fn right_answers_that_were_written_apart_pass_and_are_not_noted() {
    let course = Course::fresh();
    for set in ["a", "b", "c"] {
        course.write_all(&format!("class/{set}"), &answers(&course, set));
    }
    // A short module by itself is the hard case.
    for target in ["M03", &MODULES.join(" ")] {
        course
            .run(&format!("grade class {target} --out out"))
            .ends(0)
            .omits("alike");
        assert_eq!(course.percents(), "a 100, b 100, c 100");
    }
}
