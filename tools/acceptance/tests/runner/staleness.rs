//! A verdict is about the sources as they are now.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::course::{Course, GRID, RIGHT, Said, WRONG, cache, eventually, probe_mark, processes};
#[cfg(unix)]
use crate::terminal::Terminal;

/// Replaces a file with one of the same length that claims to be from long ago.
fn swap_in_old(course: &Course, file: &str, old: &str, new: &str) {
    course.write("swap", course.read(file).replacen(old, new, 1));
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options()
        .write(true)
        .open(course.path("swap"))
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    fs::rename(course.path("swap"), course.path(file)).unwrap();
}

#[test]
fn an_older_time_stamp_hides_nothing() {
    let course = Course::with(&["m01", "m02", "m03"]);
    for _ in 0..2 {
        course.run("test M03").ends(0);
        swap_in_old(&course, GRID, RIGHT, WRONG);
        assert_eq!(course.report("M03").exercises("failed"), ["3.1"]);
        course.run("status").says("✗ M01");
        swap_in_old(&course, GRID, WRONG, RIGHT);
    }
    swap_in_old(
        &course,
        "fixtures/m01-opposite.json",
        "\"expected\": \"Down\"",
        "\"expected\": \"Left\"",
    );
    course.run("test 1.1").ends(1);
    course.run("test 1.9").ends(0);
    swap_in_old(&course, "modules/m01/checks/mod.rs", "11 steps", "12 steps");
    course.run("test 1.9").ends(1);
}

#[test]
fn checkouts_that_share_a_target_directory_keep_their_own_verdicts() {
    let [right, wrong, junk] = ["-right", "-wrong", "-junk"].map(Course::named);
    right.solve("m01");
    wrong.solve("m01");
    swap_in_old(&wrong, GRID, RIGHT, WRONG);
    swap_in_old(&junk, GRID, "pub fn", "bup nf");
    let expect = |course: &Course, code, words| {
        Said::by(&mut course.program("cargo", "xtask test M01"))
            .ends(code)
            .says(words);
    };
    expect(&right, 0, "M01 is done");
    expect(&wrong, 1, "✗ 1.1");
    expect(&junk, 1, "M01 does not compile");
    for round in 0..2 {
        std::thread::scope(|scope| {
            for (course, code) in [(&right, 0), (&wrong, 1), (&junk, 1)] {
                course.append(GRID, &format!("// {round}\n"));
                for _ in 0..2 {
                    scope.spawn(move || course.run("test M01").ends(code));
                }
            }
        });
    }
}

#[cfg(unix)]
#[test]
fn a_save_during_a_run_is_the_one_that_is_judged() {
    let course = Course::with(&["m01"]);
    course.run("test 1.1").ends(0);
    let (mark, go) = (probe_mark(&course), course.path("go"));
    course.prefix(
        GRID,
        "opposite",
        &format!("while !std::path::Path::new({go:?}).exists() {{}}"),
    );
    std::thread::scope(|scope| {
        scope.spawn(|| {
            course
                .run("test 1.1 --time-limit 600")
                .ends(1)
                .says("got \"Left\"")
        });
        eventually(
            || !processes(&mark).is_empty(),
            || "no probe started".into(),
        );
        swap_in_old(&course, GRID, RIGHT, WRONG);
        course.write("go", "");
    });
}

#[cfg(unix)]
#[test]
fn a_save_that_is_undone_during_a_run_leaves_no_trace() {
    let course = Course::with(&["m01"]);
    course.run("test 1.1").ends(0);
    let wait = format!(
        "while !std::path::Path::new({:?}).exists() {{}}",
        course.path("go")
    );
    course.prefix(GRID, "opposite", &wait);
    // The lock holds the run between its reading of the sources and its build.
    let lock = File::open(cache(&course).join("lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = Terminal::run(&course, "test 1.1 --time-limit 600");
    terminal.wait_for("Waiting for another run");
    course.edit(GRID, RIGHT, WRONG);
    drop(lock);
    eventually(
        || !processes(&probe_mark(&course)).is_empty(),
        || "no probe started".into(),
    );
    course.edit(GRID, WRONG, RIGHT);
    course.write("go", "");
    assert_eq!(terminal.finish(), 0);
    course.run("test 1.1 --time-limit 600").ends(0);
}

#[cfg(unix)]
#[test]
fn a_new_toolchain_is_asked_again() {
    use std::os::unix::fs::PermissionsExt;

    let course = Course::with(&["m01"]);
    let (rustc, news) = (course.path("rustc"), course.path("news"));
    course.write(
        "rustc",
        format!("#!/bin/sh\nrustc \"$@\" || exit\n[ \"$1\" != -vV ] || cat {news:?}\n"),
    );
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    course.prefix(
        GRID,
        "opposite",
        &format!("assert!(std::fs::read({news:?}).unwrap().is_empty());"),
    );
    let test = || Said::by(course.command("test 1.1").env("RUSTC", &rustc));
    course.write("news", "");
    test().ends(0);
    course.write("news", "update: 1\n");
    test().ends(1).says("panicked");
}

#[test]
fn a_damaged_cache_is_only_a_miss() {
    let course = Course::with(&["m01"]);
    let before = course.report("M01");
    let cache = cache(&course);
    let verdicts = fs::read_dir(cache.join("verdicts"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    verdicts
        .chain([cache.join("fixtures")])
        .for_each(|path| fs::write(path, "{\"key\": ").unwrap());
    assert_eq!(course.report("M01"), before);
    fs::remove_dir_all(cache).unwrap();
    assert_eq!(course.report("M01"), before);
}
