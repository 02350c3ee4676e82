//! An update that is declined, refused or cut short.

use super::*;

const GRID: &str = "crates/m01/src/grid.rs";

fn update(laptop: &Course, handout: &Path, options: &str) -> Command {
    let mut command = laptop.command(&format!("update {options}"));
    command.arg(handout);
    command
}

#[test]
fn nothing_changes_unless_all_of_it_can() {
    let course = Course::fresh();
    course
        .run("handout older --through M01 --version older")
        .ends(0);
    let laptop = course.hand_out("first", "--through M01");
    course.edit(
        "solutions/m01/src/grid.rs",
        "points the other way.",
        "points back.",
    );
    course.append("modules/m01/README.md", "A correction.\n");
    course.run("handout newer --through M02").ends(0);
    let newer = course.path("newer");
    let refused = |handout: &Path, options: &str, code: i32, words: &str| {
        let before = files_in(laptop.root());
        Said::by(&mut update(&laptop, handout, options))
            .ends(code)
            .says(words);
        assert!(files_in(laptop.root()) == before, "{words}");
    };
    refused(&newer, "--dry-run", 0, "New modules M02");
    refused(&newer, "", 1, "Go ahead? [y/N]");
    refused(&course.path("first.zip"), "--yes", 0, "already at");
    refused(
        &course.path("older"),
        "--yes",
        2,
        "is older than this course",
    );
    refused(&course.path("docs"), "--yes", 2, "it is not a handout");
    laptop.append(GRID, "fn unfinished() {\n");
    refused(
        &newer,
        "--yes",
        2,
        "grid.rs needs a correction and cannot be read as code",
    );
    laptop.write(
        GRID,
        format!("\u{feff}{}}}\n", laptop.read(GRID))
            .replace("\r\n", "\n")
            .replace('\n', "\r\n"),
    );
    course.append("newer/fixtures/m02-head.json", " ");
    refused(
        &newer,
        "--yes",
        2,
        "fixtures/m02-head.json is not as it was handed out",
    );
    course.write(
        "newer/fixtures/m02-head.json",
        course.read("fixtures/m02-head.json"),
    );

    laptop.append("modules/m01/README.md", "My note.\n");
    let saved = laptop.read(GRID);
    Said::by(&mut update(&laptop, &newer, "--yes"))
        .ends(0)
        .says("modules/m01/README.md is replaced, and your version of it is only in the backup");
    assert_eq!(
        laptop.read(GRID),
        saved.replace("points the other way.", "points back.")
    );
    assert!(
        laptop
            .read("backups/1-update/modules/m01/README.md")
            .ends_with("My note.\n")
    );
    laptop
        .run("reset --undo")
        .ends(2)
        .says("there is no backup");
}

#[test]
fn an_update_that_is_killed_leaves_the_course_old_or_new() {
    let course = Course::fresh();
    let laptop = course.hand_out("first", "--through M01");
    laptop.write_all(".", &course.solution("m01"));
    course
        .run("handout newer --through M10 --solutions-through M05")
        .ends(0);
    let old = files_in(laptop.root());
    let state = || {
        Files::from_iter(
            files_in(laptop.root())
                .into_iter()
                .filter(|(name, _)| !name.starts_with("backups/") && !name.starts_with(".update/")),
        )
    };
    Said::by(&mut update(&laptop, &course.path("newer"), "--yes")).ends(0);
    let new = state();

    // Each of these appears at another stage: the backup, the files set aside, the decision and the renaming.
    for sign in [
        "backups",
        ".update/3",
        ".update/plan.json",
        "crates/m02/Cargo.toml",
        "modules/m05",
    ] {
        let is_cut_short = || {
            fs::remove_dir_all(laptop.root()).unwrap();
            fs::create_dir(laptop.root()).unwrap();
            laptop.write_all(".", &old);
            let mut command = update(&laptop, &course.path("newer"), "--yes");
            let mut running = command.stdout(std::process::Stdio::null()).spawn().unwrap();
            while !laptop.path(sign).exists() && running.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            running.kill().and_then(|()| running.wait()).unwrap();
            laptop.path(sign).exists() && state() != new
        };
        assert!(
            (0..100).any(|_| is_cut_short()),
            "it was never killed at {sign}"
        );
        laptop.run("hint 1.1").ends(0);
        assert!([&old, &new].contains(&&state()), "killed at {sign}");
        Said::by(&mut update(&laptop, &course.path("newer"), "--yes")).ends(0);
        assert!(state() == new, "after {sign}");
    }
}

#[test]
fn an_exercise_that_is_dropped_is_called_that_and_its_answer_is_kept() {
    let course = Course::fresh();
    let laptop = course.hand_out("first", "--through M01");
    laptop.write_all(".", &course.solution("m01"));
    let without = |file: &str, start: &str, end: &str| {
        let text = course.read(file).replace("\r\n", "\n");
        let from = text.find(start).unwrap();
        let to = from + text[from..].find(end).unwrap() + end.len();
        course.write(file, [&text[..from], &text[to..]].concat());
    };
    without("solutions/m01/src/lists.rs", "/// Exercise 1.7", "\n}\n");
    without(
        "modules/m01/module.toml",
        "[[exercises]]\nid = \"1.7\"",
        "\n\n",
    );
    without("modules/m01/checks/mod.rs", ".call(\"m01.walk\"", "})\n");
    course.delete("fixtures/m01-walk.json");
    course.run("handout newer --through M01").ends(0);
    Said::by(&mut update(&laptop, &course.path("newer"), "--yes"))
        .ends(0)
        .says("Removed from the course; an answer that you wrote is kept - 1.7: `walk` is no longer asked for")
        .omits("signature");
    assert_has(&laptop.read("crates/m01/src/lists.rs"), WALK);
    laptop.run("test M01").ends(0).omits("1.7");
}
