//! Any code gets a verdict.

use crate::course::{Course, GRID, Report, Said};

/// M01 solved, but for a statement in `in_bounds`, which 1.6 calls too.
fn with_bad(statement: &str) -> Course {
    let course = Course::with(&["m01"]);
    course.prefix(
        GRID,
        "in_bounds",
        &format!("if width > 0 {{ {statement} }}"),
    );
    course
}

#[track_caller]
fn fails_saying(statement: &str, flags: &str, words: &str) -> Report {
    let report = with_bad(statement).report(&format!("M01 {flags}"));
    assert_eq!(
        (report.code, report.exercises("failed")),
        (1, vec!["1.3", "1.6"])
    );
    assert_eq!(report.saying(words)[0], report.with("failed")[0]);
    for other in ["1.1", "1.2", "1.4", "1.5", "1.7", "1.8", "1.9"] {
        assert!(report.exercises("passed").contains(&other));
    }
    report
}

#[test]
fn an_endless_loop_costs_one_time_out_an_exercise() {
    let report = fails_saying("loop {}", "", "Timed out: it was still running after 4 s");
    assert_eq!(report.saying("Timed out").len(), 2);
    assert_eq!(
        report.saying("Given up on").len(),
        report.with("failed").len() - 2
    );
}

#[test]
fn a_loop_in_one_case_fails_that_case_alone() {
    let course = Course::with(&["m01"]);
    course.prefix(GRID, "opposite", "while dir == Direction::Up {}");
    let report = course.report("1.1");
    assert_eq!(
        (report.with("failed").len(), report.with("passed").len()),
        (1, 3)
    );
}

#[test]
fn a_stack_overflow_fails_each_case_that_has_one() {
    let report = fails_saying(
        "return !in_bounds(point, width, height);",
        "",
        "Stack overflow",
    );
    assert_eq!(
        report.saying("Stack overflow").len(),
        report.with("failed").len()
    );
}

#[test]
fn runaway_allocation_is_stopped() {
    fails_saying(
        "let mut all = Vec::new(); loop { all.push(vec![1_u8; 1 << 20]); }",
        "--time-limit 60",
        "Out of memory: it wanted more than 256 MiB",
    );
}

#[test]
fn exiting_with_zero_is_no_pass() {
    let report = fails_saying(
        "println!(\"test result: ok\"); std::process::exit(0)",
        "",
        "process::exit(0)",
    );
    assert!(!report.exercises("passed").contains(&"1.3"));
}

#[test]
fn a_high_exit_code_is_no_crash() {
    fails_saying("std::process::exit(200)", "", "process::exit(200)");
}

#[test]
fn an_abort_fails() {
    fails_saying("std::process::abort()", "", "aborted or crashed");
}

#[test]
fn a_panic_is_shown_with_its_place() {
    fails_saying(
        "let _ = Vec::<u8>::new()[3];",
        "",
        "panicked at crates/m01/src/grid.rs:",
    );
}

#[test]
fn a_flood_of_prints_is_stopped_and_capped() {
    let report = fails_saying(
        "loop { println!(\"{:>200}\", width); }",
        "--time-limit 60",
        "Too much output: it printed more than 4 MiB",
    );
    assert_eq!(
        report.with("failed")[0]["output"].as_str().unwrap().len(),
        4096
    );
}

#[test]
fn reading_input_is_called_that() {
    fails_saying(
        "let _ = std::io::stdin().read_line(&mut String::new());",
        "",
        "read from stdin",
    );
}

#[test]
fn a_build_that_never_ends_is_given_up_on() {
    let course = Course::with(&["m01"]);
    course.prefix(
        GRID,
        "opposite",
        "#[warn(long_running_const_eval)] const NEVER: () = loop {};",
    );
    let report = course.report("M01 --time-limit 2");
    assert_eq!(report.exercises("failed"), ["1.1"]);
    assert!(
        !report
            .saying("the compiler was still running after 30 s")
            .is_empty()
    );
}

#[test]
fn prints_appear_under_their_own_case() {
    let course = Course::with(&["m01"]);
    course.prefix(
        GRID,
        "opposite",
        "print!(\"out {dir:?} \\x1b[2J\"); dbg!(dir);",
    );
    let outputs: Vec<String> = course
        .report("1.1")
        .cases
        .iter()
        .map(|case| case["output"].as_str().unwrap().to_owned())
        .collect();
    for dir in ["Up", "Down", "Left", "Right"] {
        assert_eq!(
            outputs
                .iter()
                .filter(|text| text.contains(&format!("out {dir}"))
                    && text.contains(&format!("dir = {dir}")))
                .count(),
            1
        );
    }
    course.prefix(
        GRID,
        "opposite",
        "for n in 0..500 { println!(\"line {n}\"); }",
    );
    let said = course
        .run("test 1.1")
        .ends(0)
        .says("It printed: │ line 0")
        .says("bytes more")
        .omits("line 20");
    assert!(said.text.lines().count() < 100);
}

#[test]
fn limits_can_be_changed_and_a_remembered_verdict_does_not_outlive_them() {
    let course = Course::with(&["m01"]);
    course.prefix(GRID, "opposite", "std::hint::black_box(vec![1_u8; 3 << 20]); print!(\"{:2000}\", 0); std::thread::sleep(std::time::Duration::from_millis(300));");
    course.run("test 1.1").ends(0);
    course
        .run("test 1.1 --time-limit 0.1")
        .ends(1)
        .says("after 0.1 s");
    course
        .run("test 1.1 --output-limit 0.001")
        .ends(1)
        .says("Too much output");
    Said::by(
        course
            .command("test 1.1")
            .env("PURE_SNAKE_MEMORY_LIMIT", "2"),
    )
    .ends(1)
    .says("more than 2 MiB");
    course
        .run("test 1.1 --time-limit 0")
        .ends(2)
        .says("a limit is a number above 0");
    Said::by(
        course
            .command("test 1.1")
            .env("PURE_SNAKE_TIME_LIMIT", "soon"),
    )
    .ends(2)
    .says("PURE_SNAKE_TIME_LIMIT");
}

#[cfg(unix)]
mod interrupted {
    use super::*;
    use crate::course::{eventually, probe_mark, processes};
    use crate::terminal::Terminal;

    /// A course whose `opposite` starts a child, which has this in its command line, and then loops.
    fn spinning(seconds: &str) -> (Course, [String; 2]) {
        let course = Course::with(&["m01"]);
        course.run("test 1.1").ends(0);
        course.prefix(GRID, "opposite", &format!("let _ = std::process::Command::new(\"sleep\").arg({seconds:?}).spawn(); while dir == dir {{}}"));
        let marks = [probe_mark(&course), format!("sleep {seconds}")];
        (course, marks)
    }

    fn wait_until(running: bool, marks: &[String]) {
        eventually(
            || {
                marks
                    .iter()
                    .all(|mark| processes(mark).is_empty() != running)
            },
            || format!("{marks:?} running is not {running}"),
        );
    }

    #[test]
    fn ctrl_c_leaves_no_process_behind() {
        let (course, marks) = spinning("401.25");
        let mut terminal = Terminal::run(&course, "test M01 --time-limit 600");
        wait_until(true, &marks);
        terminal.press("\x03");
        assert_ne!(terminal.finish(), 0);
        wait_until(false, &marks);
    }

    #[test]
    fn nor_does_a_killed_runner_or_a_time_out() {
        let (course, marks) = spinning("402.25");
        let mut runner = course.command("test M01 --time-limit 600").spawn().unwrap();
        wait_until(true, &marks);
        runner.kill().unwrap();
        runner.wait().unwrap();
        wait_until(false, &marks);
        course
            .run("test 1.1 --time-limit 1")
            .ends(1)
            .says("Timed out");
        wait_until(false, &marks);
    }
}
