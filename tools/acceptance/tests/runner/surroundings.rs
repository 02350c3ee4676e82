//! The same verdicts, wherever and however the course is kept.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::course::{Course, GRID, LISTS, RIGHT, RUNNER, Said, WALK, WRONG, target_dir};
use crate::terminal::Terminal;

/// M01 with a pass, a failure and something to do.
fn half_done(suffix: &str) -> Course {
    let course = Course::named(suffix);
    course.solve("m01");
    course.edit(GRID, RIGHT, WRONG);
    course.run("reset 1.9").ends(0);
    course
}

#[test]
fn a_sub_folder_an_odd_path_and_crlf_give_the_same_report() {
    let expected = half_done("")
        .run("test M01")
        .ends(1)
        .says("✗ 1.1")
        .says("✓ 1.3")
        .text;
    let course = half_done(" Zoë's «cours» #1");
    let mut folders = vec![course.root().to_owned()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            match fs::read_to_string(&path) {
                Ok(text) => fs::write(path, text.replace('\n', "\r\n")).unwrap(),
                Err(_) => folders.extend(path.is_dir().then_some(path)),
            }
        }
    }
    let mut typed = course.program("cargo", "xtask test M01");
    assert_eq!(
        Said::by(typed.current_dir(course.path("crates/m03/src"))).stdout,
        expected
    );
    course.run("hint 1.1").ends(0).says("hint 1 of 3");
    course.run("stubs --force").ends(0).says("3 files changed");
    course.run("verify M01").ends(0);
}

#[test]
fn the_target_directory_is_the_one_that_cargo_uses() {
    let course = half_done("");
    course.run("test M01").ends(1);
    assert!(!course.path("target").exists());
    let configured = format!("[build]\ntarget-dir = {:?}\n", target_dir());
    course.append(".cargo/config.toml", &configured);
    Said::by(course.command("test M01").env_remove("CARGO_TARGET_DIR"))
        .ends(1)
        .says("✗ 1.1");
    assert!(!course.path("target").exists());
}

#[test]
fn another_cargos_lock_is_named_and_holds_up_only_the_first_build() {
    let course = half_done("");
    let hold = || {
        course.write("own/debug/.cargo-lock", "");
        let lock = File::open(course.path("own/debug/.cargo-lock")).unwrap();
        lock.lock().unwrap();
        lock
    };
    let target = course.path("own");
    let test = || {
        Terminal::with(
            &course,
            "test M01",
            &[("CARGO_TARGET_DIR", target.to_str().unwrap())],
        )
    };
    let (lock, first) = (hold(), test());
    first.wait_for("Waiting for another cargo");
    drop(lock);
    first.wait_for("✗ 1.1");

    course.solve("m01");
    let _lock = hold();
    test().wait_for("M01 is done");
    let mut typed = course.program("cargo", "xtask");
    let mut typed = typed
        .env("CARGO_TARGET_DIR", &target)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(typed.stderr.take().unwrap()).lines();
    let line = said.find(|line| line.as_ref().unwrap().contains("waiting for file lock"));
    typed.kill().and_then(|()| typed.wait()).unwrap();
    assert!(line.is_some());
}

#[test]
fn stray_folders_no_solutions_and_the_tools_folder_do_not_stop_it() {
    let course = half_done("");
    let typed = |folder: &str| {
        let mut cargo = course.program("cargo", "xtask test M01");
        Said::by(cargo.current_dir(course.path(folder)))
            .ends(1)
            .says("✗ 1.1")
            .says("✓ 1.3");
    };
    for stray in ["crates/.vscode", "crates/notes", "solutions/old"] {
        fs::create_dir(course.path(stray)).unwrap();
    }
    for copy in ["crates/m01-backup", "crates/m01 copy"] {
        scratch::copy(&course.path("crates/m01"), &course.path(copy)).unwrap();
    }
    typed("tools/terminal");
    fs::remove_dir_all(course.path("solutions")).unwrap();
    course.edit(LISTS, WALK, "steps.iter(");
    typed(".");
    assert_eq!(course.report("1.6 1.7").exercises("failed"), ["1.7"]);
    course
        .run("solution 1.1 --yes")
        .ends(2)
        .says("git restore solutions");
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let course = half_done("");
    course.prefix(GRID, "neighbour", "let spare = 1; print!(\"\\x1b[31m\");");
    for command in ["test M01", "status", "hint", "solution 1.2", "test nothing"] {
        course.run(command).omits("\x1b");
    }
    let colours = |variables| {
        let terminal = Terminal::with(&course, "status", variables);
        terminal.wait_for("Next:");
        terminal
            .screen()
            .contents_formatted()
            .windows(4)
            .any(|bytes| bytes == b"[31m")
    };
    assert!(colours(&[]));
    assert!(!colours(&[("NO_COLOR", "1")]));
}

#[test]
fn outside_a_course_or_in_a_broken_one_the_error_names_the_cause() {
    let course = Course::fresh();
    let outside = course.root().ancestors().last().unwrap();
    Said::by(Command::new(&*RUNNER).current_dir(outside))
        .ends(2)
        .says("is not inside a course");
    course.edit(
        "modules/m03/module.toml",
        "requires = [\"M02\"]",
        "requires = [\"M09\"]",
    );
    course
        .run("status")
        .ends(2)
        .says("modules/m03/module.toml: it requires M09, which is not an earlier module");
    course.edit("modules/m03/module.toml", "requires =", "needs =");
    course
        .run("status")
        .ends(2)
        .says("modules/m03/module.toml")
        .says("unknown field `needs`");
}
