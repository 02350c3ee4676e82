//! Matching submissions with a class list.

use super::*;

const CLEAN: &str = "Student,ID,SIS Login ID\n\"Lovelace, Ada\",41,ada\n\"Hopper, Grace\",42,grace\n\"Zoë, Ana\",43,ana\n\"Turing, Alan\",44,alan\n\"Noether, Emmy\",45,emmy\n";

#[test]
fn whoever_hands_in_a_friends_archive_gets_a_row_and_a_note() {
    let course = Course::fresh();
    course.write(
        "class/alan.zip",
        zipped(&signed(course.solution("m01"), &["ada"])),
    );
    course.write("roster.csv", CLEAN);
    course
        .run("grade class 1.1 --out out --roster roster.csv")
        .ends(0);
    assert_eq!(
        [course.grades()["ada"][0], course.grades()["alan"][0]],
        [100.0; 2]
    );
    assert_has(
        &course.notes("alan"),
        "they uploaded alan.zip, which names only ada as its authors",
    );

    // Once she has work of her own, that is her one row, with or without a roster.
    course.write(
        "class/ada.zip",
        zipped(&signed(course.stubs("m01"), &["ada"])),
    );
    for roster in ["--roster roster.csv", ""] {
        course
            .run(&format!("grade class 1.1 --out out {roster}"))
            .ends(0);
        assert!(course.percents().starts_with("ada 0, alan 100"), "{roster}");
    }
    assert_eq!(course.grades().len(), 2);
}

#[test]
fn a_roster_gives_one_gradebook_however_it_was_saved() {
    let course = Course::fresh();
    let (right, stubs) = (
        zipped(&course.solution("m01")),
        zipped(&under("m01", files_in(&course.path("crates/m01")))),
    );
    course.write("class/lovelaceada_LATE_41_9001_work.zip", &right);
    course.write(
        "class/Ana Zoe\u{308}_777_assignsubmission_file/work.zip",
        &right,
    );
    course.write("class/alan.zip", &right);
    course.write("class/turingalan_44_9002_older.zip", &stubs);
    course.write("class/stranger.zip", &stubs);
    let grade = |roster: &str| {
        course.write("roster.csv", roster);
        course.run("grade class 1.1 --out out --roster roster.csv")
    };

    grade(CLEAN)
        .ends(0)
        .says("missing (2) emmy, grace")
        .says("unknown (1) stranger")
        .says("twice (1) alan");
    let clean = course.read("out/grades.csv");
    assert_eq!(
        clean,
        "submission,percent,1.1\nada,100,1\nalan,100,1\nana,100,1\nemmy,0,0\ngrace,0,0\nstranger,0,0\n"
    );

    let semicolons = CLEAN.replace(',', ";").replace("; ", ", ").replace('"', "");
    for saved in [
        format!("\u{feff}sep=;\n{semicolons}").replace('\n', "\r\n"),
        CLEAN.to_uppercase(),
        format!(
            "Class list; autumn,,\n\n{}",
            CLEAN.replace('\n', "\n,,\n\n")
        ),
    ] {
        grade(&saved).ends(0);
        assert_eq!(course.read("out/grades.csv"), clean, "{saved}");
    }
    grade(CLEAN.split_once('\n').unwrap().1)
        .ends(2)
        .says("roster.csv: no row near its top is a header");
    course.write("roster.csv", b"id,name\n1,Zo\xeb\n");
    course
        .run("grade class 1.1 --out out --roster roster.csv")
        .ends(2)
        .says("Save it as \"CSV UTF-8\"");
}
