//! What each kind of sandbox stops. All that the submissions reach for is the test's own.

use super::*;
use crate::terminal::Terminal;

/// M01, right only if this is true where it runs.
pub fn right_if(course: &Course, condition: &str) -> Files {
    edited(
        course.solution("m01"),
        "grid.rs",
        "    match dir {",
        &format!("    assert!({condition});\n    match dir {{"),
    )
}

/// Whether the kernel has the Landlock that the grader needs.
fn has_landlock() -> bool {
    // SAFETY: with no attributes and this flag, it only says its version.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0, 0, 1) >= 2 }
}

#[test]
fn each_stops_each_thing_that_works_without_it() {
    let course = Course::fresh();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let datagrams = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let reads = |file: &str| format!("std::fs::read({:?}).is_ok()", course.path(file));
    let writes = |file: &str| format!("std::fs::write({file:?}, \"\").is_ok()");
    let attempts = [
        reads("solutions/m01/src/grid.rs"),
        reads("fixtures/m01-opposite.json"),
        reads("class/0/crates/m01/src/grid.rs"),
        writes(course.path("planted").to_str().unwrap()),
        writes("beside-the-jobs"),
        format!(
            "std::net::TcpStream::connect(\"{}\").is_ok()",
            listener.local_addr().unwrap()
        ),
        format!(
            "std::net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"x\", \"{}\")).is_ok()",
            datagrams.local_addr().unwrap()
        ),
        "std::env::var(\"A_SECRET\").is_ok()".to_owned(),
        "std::process::Command::new(\"true\").status().is_ok()".to_owned(),
    ];
    for (number, attempt) in attempts.iter().enumerate() {
        course.write_all(&format!("class/{number}"), &right_if(&course, attempt));
    }
    course.write_all("class/pure", &course.solution("m01"));
    let grade = |walls: &str, options: &str| {
        let mut command = course.command(&format!("grade class 1.1 --out out --fresh {options}"));
        Said::by(
            command
                .env("A_SECRET", "1")
                .env("PURE_SNAKE_SANDBOX", walls),
        )
    };
    let passing = || {
        Vec::from_iter(
            course
                .grades()
                .into_iter()
                .filter(|(_, marks)| marks[0] > 0.0)
                .map(|(label, _)| label),
        )
    };

    for walls in ["bubblewrap", "landlock"] {
        let said = grade(walls, "--require-sandbox");
        if walls == "landlock" && !has_landlock() {
            said.ends(2).says("Landlock does not work here");
            continue;
        }
        said.ends(0).says("[10/10]");
        assert_eq!(passing(), ["pure"], "{walls}");
        assert!(!course.path("planted").exists());
        assert_has(
            &course.notes("0"),
            "impure: crates/m01/src/grid.rs:32: `std::fs`",
        );
    }

    grade("bubblewrap", "--no-sandbox")
        .ends(0)
        .says("there is no sandbox")
        .says("run with your rights");
    assert_eq!(passing().len(), attempts.len() + 1);
}

#[test]
fn with_none_a_person_is_asked_and_a_script_goes_on_unless_it_requires_one() {
    let course = Course::fresh();
    course.write_all("class/ada", &course.solution("m01"));
    let (grade, none) = (
        "grade class 1.1 --out out --fresh",
        ("PURE_SNAKE_SANDBOX", "none"),
    );
    let script = |options: &str| {
        Said::by(
            course
                .command(&format!("{grade} {options}"))
                .env(none.0, none.1),
        )
    };
    let answer = |keys: &str| {
        let mut terminal = Terminal::with(&course, grade, &[none]);
        terminal.wait_for("Run them all the same? [y/N]");
        terminal.press(keys);
        terminal.finish()
    };
    script("--require-sandbox")
        .ends(2)
        .says("nothing was marked: there is no sandbox");
    assert_eq!(answer("\r"), 1);
    assert!(!course.path("out/grades.csv").exists());
    assert_eq!(answer("y\r"), 0);
    assert_eq!(course.percents(), "ada 100");
    script("")
        .ends(0)
        .says("warning: there is no sandbox")
        .says("[1/1] ada: 100%");
}

#[test]
fn many_jobs_and_few_open_files_lose_nothing() {
    let course = Course::fresh();
    for number in 0..12 {
        course.write_all(
            &format!("class/{number}"),
            &right_if(&course, &format!("{number} < 12")),
        );
    }
    let grade = course.command("grade");
    let mut shell = course.program("sh", "-c");
    shell.arg("ulimit -n 256 && exec \"$0\" grade class M01 --out out --jobs 12");
    Said::by(shell.arg(grade.get_program()))
        .ends(0)
        .says("Only 256 files may be open at once");
    assert_eq!(
        Vec::from_iter(course.grades().into_values().map(|marks| marks[0])),
        [100.0; 12]
    );
}
