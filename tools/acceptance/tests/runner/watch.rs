//! `watch`, in a pseudo-terminal and without one.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::course::{Course, GRID, RIGHT, WRONG, cache, eventually, probe_mark, processes};
use crate::terminal::Terminal;

const STUB: &str = "todo!(\"1.1 opposite\")";

#[test]
fn it_follows_the_work_from_exercise_to_module_and_answers_keys() {
    let course = Course::fresh();
    let mut terminal = Terminal::run(&course, "watch");
    terminal.wait_for("Next: write `opposite` (1.1)");
    terminal.press("h");
    terminal.wait_for("1.1 opposite: hint 1 of 3");
    terminal.press("h");
    terminal.wait_for("hint 2 of 3");
    terminal.press("l");
    terminal.wait_for("(0 of 72 exercises)");

    course.edit(GRID, STUB, "dir");
    terminal.wait_for("expected \"Down\", got \"Up\"");
    terminal.wait_for("hint 2 of 3");
    terminal.press("1");
    terminal.wait_for("hint 1 of 3");
    course.edit(GRID, "let _ = dir;", "let _ = ;");
    terminal.wait_for("M01 does not compile");

    // Saved as many editors do: to another file, which is then renamed.
    course.write(
        "crates/m01/src/.grid.rs.tmp",
        course.read("solutions/m01/src/grid.rs"),
    );
    fs::rename(
        course.path("crates/m01/src/.grid.rs.tmp"),
        course.path(GRID),
    )
    .unwrap();
    terminal.wait_for("Next: write `prepend` (1.4)");
    terminal.wait_for("✓ 1.1 passes.");

    course.solve("m01");
    terminal.wait_for("M01 is done");
    terminal.wait_for("modules/m02/README.md");
    course.prefix(GRID, "opposite", "print!(\"\");");
    terminal.wait_for("M01 passes, but is not pure yet");
    terminal.press("n");
    terminal.wait_for("Next: write `starting_state` (2.1)");
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_save_during_a_run_ends_it_and_is_judged_and_so_does_ctrl_c() {
    let course = Course::with(&["m01"]);
    let mut terminal = Terminal::run(&course, "watch M01 --time-limit 600");
    terminal.wait_for("M01 is done");
    let mark = probe_mark(&course);
    let spin = || {
        course.prefix(GRID, "opposite", "while dir == dir {}");
        eventually(
            || !processes(&mark).is_empty(),
            || "no probe started".into(),
        );
    };
    spin();
    course.write(
        GRID,
        course
            .read("solutions/m01/src/grid.rs")
            .replace(RIGHT, WRONG),
    );
    terminal.wait_for("got \"Left\"");
    spin();
    terminal.press("\x03");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(processes(&mark), [""; 0]);
}

#[test]
fn a_build_that_never_ends_gives_way_to_the_next_save() {
    let course = Course::with(&["m01"]);
    let terminal = Terminal::run(&course, "watch M01 --time-limit 600");
    terminal.wait_for("M01 is done");
    let (solved, mark) = (
        course.read(GRID),
        format!("--out-dir {}", cache(&course).display()),
    );
    course.append(
        GRID,
        "#[allow(long_running_const_eval)]\npub const NEVER: () = loop {};\n",
    );
    eventually(
        || !processes(&mark).is_empty(),
        || "no compiler started".into(),
    );
    course.write(GRID, solved.replace(RIGHT, WRONG));
    terminal.wait_for("got \"Left\"");
    assert_eq!(processes(&mark), [""; 0]);
}

#[test]
fn a_fault_in_the_course_is_shown_and_outlived() {
    let course = Course::fresh();
    course.write("fixtures/broken.json", "{");
    let mut terminal = Terminal::run(&course, "watch");
    terminal.wait_for("fixtures/broken.json");
    course.delete("fixtures/broken.json");
    terminal.press("r");
    terminal.wait_for("Next: write `opposite`");
}

#[test]
fn without_a_terminal_it_prints_plainly() {
    let course = Course::fresh();
    let mut child = course
        .command("watch")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut report = || {
        lines
            .by_ref()
            .take_while(|line| !line.starts_with("Watching"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert!(report().contains("1.1 opposite"));
    course.edit(GRID, STUB, "dir");
    let second = report();
    assert!(
        second.contains("✗ 1.1 opposite") && !second.contains(['\x1b', '\r']),
        "{second}"
    );
    writeln!(child.stdin.take().unwrap(), "q").unwrap();
    assert!(child.wait().unwrap().success());
}
