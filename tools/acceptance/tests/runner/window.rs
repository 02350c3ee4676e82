//! What a student needs is on screen at once, however small the window.

use crate::course::{Course, GRID, LISTS, WALK};
use crate::terminal::Terminal;

const SIZES: [(u16, u16); 2] = [(80, 24), (40, 24)];

/// Runs a command in each size of window, and expects all of these words in what has not scrolled away.
#[track_caller]
fn shows(course: &Course, command: &str, wanted: &[&str]) {
    for size in SIZES {
        let mut terminal = Terminal::sized(course, command, &[], size);
        let squeezed = |text: &str| String::from_iter(text.split_whitespace());
        terminal.wait_for("Next:");
        if command.starts_with("watch") {
            terminal.wait_for("q:quit");
        } else {
            terminal.finish();
        }
        let screen = terminal.screen().contents();
        for words in wanted {
            assert!(
                squeezed(&screen).contains(&squeezed(words)),
                "no {words:?} at {size:?}:\n{screen}"
            );
        }
        assert!(!terminal.has_scrolled(), "{command} at {size:?}:\n{screen}");
    }
}

#[test]
fn a_wrong_board_with_warnings_and_prints() {
    let course = Course::with(&["m10"]);
    let queue = "crates/m10/src/queue.rs";
    course.prefix(
        queue,
        "steer",
        "let spare = 1; for n in 0..40 { println!(\"{n}\"); } if state.width > 0 { return state; }",
    );
    for command in ["test M10 --borrow", "watch M10 --borrow"] {
        shows(
            &course,
            command,
            &[
                "✗ 10.6",
                "expected",
                &format!("Edit {queue}:"),
                "cargo xtask hint 10.6",
            ],
        );
    }
}

#[test]
fn the_first_wrong_step_of_a_whole_game() {
    let course = Course::with(&["m05"]);
    let tired = "actions.iter().take(12).copied().fold(state, update)";
    course.rewrite("crates/m05/src/fold.rs", "replay", tired);
    let wanted = [
        "at action 13 of 14",
        "action: Tick",
        "left as it was given",
        "Edit crates/m05",
    ];
    shows(&course, "test M05 --borrow", &wanted);
}

#[test]
fn many_compile_errors() {
    let course = Course::with(&["m01"]);
    course.prefix(GRID, "neighbour", &"let _: u8 = point;\n".repeat(9));
    course.edit(LISTS, WALK, "steps.iter().fold(start, neighbour)");
    for command in ["test", "watch"] {
        shows(
            &course,
            command,
            &[
                "1.2",
                "mismatched types",
                &format!("Edit {GRID}:"),
                "Next: mend the first error",
            ],
        );
    }
}

#[test]
fn the_whole_course_and_the_status() {
    let course = Course::fresh();
    shows(
        &course,
        "status",
        &["M01", &format!("Next: 1.1 opposite, in {GRID}:")],
    );
    shows(
        &course,
        "test core",
        &[&format!("Next: write `opposite` (1.1) in {GRID}:")],
    );
}

#[test]
fn the_rest_is_a_flag_or_a_key_away() {
    let course = Course::with(&["m01"]);
    course.prefix(GRID, "neighbour", &"let _: u8 = point;\n".repeat(9));
    course.edit(LISTS, WALK, "no_such_thing");
    let run = |command| Terminal::sized(&course, command, &[], SIZES[0]);
    let mut brief = run("test");
    brief.wait_for("add --full");
    brief.finish();
    let mut full = run("test --full");
    full.wait_for("Next:");
    let mut watch = run("watch");
    watch.wait_for("m:more");
    let errors = |terminal: &Terminal| terminal.history().matches("error[").count();
    assert_eq!((errors(&brief), errors(&full), errors(&watch)), (1, 10, 1));
    watch.press("m");
    crate::course::eventually(|| errors(&watch) == 10, || watch.history());
    full.finish();
}
