//! `hint`, `solution` and `reset`.

use crate::course::{Course, GRID, LISTS, RIGHT, RUNNER, Said, WRONG};
use crate::terminal::Terminal;

#[test]
fn hints_come_one_at_a_time_for_the_current_exercise() {
    let course = Course::with(&["m01"]);
    course.run("reset 1.5").ends(0);
    course
        .run("hint")
        .ends(0)
        .says("1.5 shift_all: hint 1 of 3, nudge")
        .omits("____");
    course.run("hint").ends(0).says("hint 2 of 3, plan");
    course
        .run("hint 1.6")
        .ends(0)
        .says("1.6 on_board: hint 1 of 3");
    for _ in 0..2 {
        course
            .run("hint")
            .ends(0)
            .says("hint 3 of 3")
            .says("____")
            .says("cargo xtask solution 1.5")
            .omits("```");
    }
    course.run("hint 1.5 --level 1").ends(0).says("hint 1 of 3");
    course.run("hint 1.5 --level 4").ends(2);
    course.run("hint M01").ends(2).says("Name one, such as 1.1");
}

#[test]
fn the_solution_is_shown_unasked_only_once_the_exercise_passes() {
    let course = Course::fresh();
    course
        .run("solution 1.1")
        .ends(1)
        .says("does not pass yet")
        .omits(RIGHT);
    course
        .run("solution 1.1 --yes")
        .ends(0)
        .says(RIGHT)
        .says("todo!(\"1.1 opposite\")");

    let mut terminal = Terminal::run(&course, "solution 1.1");
    terminal.wait_for("[y/N]");
    terminal.press("y\n");
    terminal.wait_for("pub fn opposite(dir: Direction) -> Direction { │ pub fn opposite");
    assert_eq!(terminal.finish(), 0);

    // M01 is unsolved, so this passes only on borrowed prerequisites.
    course.solve("m02");
    course.run("solution 2.8").ends(0).omits("does not pass");
    course
        .run("solution 2.7")
        .ends(0)
        .says("/// Helper for 2.7");
}

#[test]
fn resetting_an_exercise_leaves_the_rest_of_the_file_and_can_be_undone() {
    let course = Course::with(&["m01"]);
    course.append(LISTS, "\n// My notes, déjà vu.\npub fn mine() {}\n");
    let work = course.read(LISTS).replace('\n', "\r\n");
    course.write(LISTS, &work);
    course
        .run("reset 1.7")
        .ends(0)
        .says("kept in backups/1-1.7")
        .says("cargo xtask reset --undo");
    let stub = "    let _ = (start, steps);\r\n    todo!(\"1.7 walk\")\r\n";
    assert_eq!(
        course.read(LISTS),
        work.replace("    steps.iter().copied().fold(start, neighbour)\r\n", stub)
    );
    assert_eq!(course.read(&format!("backups/1-1.7/{LISTS}")), work);
    course.run("reset 1.7").ends(0).says("Nothing was changed");

    course.append(LISTS, "// Written after the reset.\r\n");
    course.run("reset --undo").ends(0);
    assert_eq!(course.read(LISTS), work);
    assert!(
        course
            .read(&format!("backups/2-undo/{LISTS}"))
            .contains("Written after the reset")
    );
}

#[test]
fn resetting_a_module_mends_whatever_was_done_to_it() {
    let course = Course::fresh();
    let stubs = course.report("M01");
    course
        .run("reset --undo")
        .ends(2)
        .says("there is no backup");
    course.solve("m01");
    course.write(GRID, b"\xff not even text");
    course.delete("crates/m01/src/lib.rs");
    course.run("test M01").ends(1).says("lib.rs");
    course.run("reset M01").ends(0);
    assert_eq!(course.report("M01"), stubs);
    assert_eq!(
        std::fs::read(course.path(&format!("backups/1-M01/{GRID}"))).unwrap(),
        b"\xff not even text"
    );
}

#[test]
fn an_unclosed_brace_is_reset_if_it_is_in_that_exercise_and_left_alone_if_not() {
    let course = Course::with(&["m01"]);
    course.prefix(GRID, "neighbour", "if true {");
    let broken = course.read(GRID);
    course
        .run("reset 1.1")
        .ends(2)
        .says("crates/m01/src/grid.rs: in what begins on line")
        .says("cargo xtask reset M01");
    assert_eq!(course.read(GRID), broken);
    course.run("reset 1.2").ends(0);
    assert_eq!(
        course.report("1.1 1.2 1.3").exercises("passed"),
        ["1.1", "1.3"]
    );
}

#[test]
fn nothing_is_reset_if_the_backup_cannot_be_written() {
    let course = Course::with(&["m01"]);
    course.edit(GRID, RIGHT, WRONG);
    course.write("backups", "a file where the folder should be");
    course.run("reset M01").ends(2).says("backups");
    assert!(course.read(GRID).contains(WRONG));
}

#[test]
fn the_built_runner_restores_a_manifest_that_stops_cargo() {
    let course = Course::fresh();
    let (manifest, runner) = ("crates/m03/Cargo.toml", course.path("target/debug/xtask"));
    let good = course.read(manifest);
    course.write(manifest, "[package");
    course.write("target/CACHEDIR.TAG", "");
    std::fs::create_dir(course.path("target/debug")).unwrap();
    std::fs::hard_link(&*RUNNER, &runner).unwrap();
    Said::by(&mut course.program(runner, "reset M03")).ends(0);
    assert_eq!(course.read(manifest), good);
}

#[cfg(unix)]
#[test]
fn a_reset_that_runs_out_of_disk_or_is_killed_leaves_the_last_whole_backup() {
    // Past the limit on a file's size, a write fails if the signal is ignored, and otherwise kills.
    for (trap, code) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let course = Course::with(&["m01"]);
        let solved = course.read(GRID);
        course.run("reset 1.1").ends(0);
        let work = course.read(GRID);
        let mut limited = course.program("sh", "-c");
        limited
            .arg(format!("{trap} ulimit -f 1; exec \"$0\" reset 1.2"))
            .arg(&*RUNNER);
        assert_eq!(Said::by(&mut limited).code, code);
        assert_eq!(course.read(GRID), work);
        course.run("reset --undo").ends(0).says("backups/1-1.1");
        assert_eq!(course.read(GRID), solved);
    }
}

#[test]
fn a_backup_with_no_mark_is_believed_unless_it_was_cut_short() {
    let course = Course::fresh();
    course.write(&format!("backups/1-1.1/{GRID}"), "good work");
    course.write(&format!("backups/2-1.2/{GRID}"), "");
    std::fs::create_dir(course.path("backups/3-1.3")).unwrap();
    course.run("reset --undo").ends(0);
    assert_eq!(course.read(GRID), "good work");
}
