//! Marking again into a folder that the instructor has worked in.

use super::*;

fn unwritten(course: &Course) -> Files {
    edited(course.solution("m01"), "lists.rs", WALK, "todo!()")
}

#[test]
fn only_what_changed_is_marked_again_and_nothing_is_lost() {
    let course = Course::fresh();
    course.write("class/ada.zip", zipped(&course.solution("m01")));
    course.write("class/bob.zip", zipped(&unwritten(&course)));
    course.write_all("class/cy", &course.stubs("m01"));
    course.write("roster.csv", "id\nada\nbob\ncy\n");
    let grade = "grade class 1.1 1.7 --roster roster.csv --out out";
    course.run(grade).ends(0).says("[3/3]");
    assert_eq!(course.percents(), "ada 100, bob 50, cy 0");
    course.write("out/feedback/notes.txt", "Mine.");
    for label in ["ada", "bob"] {
        course.append(&format!("out/feedback/{label}.txt"), "A word from me.\n");
    }
    course.append("out/adjustments.csv", "cy,10,,,For the essay\n");
    let before = files_in(&course.path("out"));

    // One archive, from elsewhere, with no word of the target or the roster.
    course.write("mail/bob.zip", zipped(&course.solution("m01")));
    course
        .run("grade mail/bob.zip --out out")
        .ends(0)
        .says("[1/1]")
        .says("changed (2) bob 50 → 100, cy 0 → 10")
        .says("So are your own versions of feedback/bob.txt");
    assert_eq!(course.percents(), "ada 100, bob 100, cy 10");
    assert_eq!(
        course.read("out/upload.csv"),
        "id,Mark\nada,100\nbob,100\ncy,10\n"
    );
    let now = files_in(&course.path("out"));
    for (file, bytes) in before
        .iter()
        .filter(|(file, _)| !file.starts_with(".ledger/"))
    {
        let kept =
            [file.clone(), format!("earlier/1/{file}")].map(|place| now.get(&place) == Some(bytes));
        let must_stay = ["ada", "notes.txt", "adjustments"]
            .iter()
            .any(|word| file.contains(word));
        assert!(kept[0] || (kept[1] && !must_stay), "{file}");
    }

    // The class's download still has the old archive, which does not displace the new one.
    course
        .run(grade)
        .ends(0)
        .says("Unchanged since the last run: 4 of 4")
        .omits("changed (");
    assert_eq!(course.percents(), "ada 100, bob 100, cy 10");
    assert_has(
        &course.read("out/feedback/cy.txt"),
        "Final mark: 10%. From the instructor: For the essay",
    );

    course.write_all("class/cy", &unwritten(&course));
    course.run(grade).ends(0).says("[1/1] cy: 50%");
    assert_eq!(course.percents(), "ada 100, bob 100, cy 60");

    // A changed weight changes every mark that it bears on.
    course.edit(
        "modules/m01/module.toml",
        "id = \"1.1\"",
        "id = \"1.1\"\nweight = 3",
    );
    course.run(grade).ends(0).says("[4/4]");
    assert_eq!(course.percents(), "ada 100, bob 100, cy 85");

    // What comes later counts even if it is worse, until the folder is told to forget it.
    course.write("mail/ada.zip", zipped(&unwritten(&course)));
    for command in ["grade mail/ada.zip --out out", grade] {
        course.run(command).ends(0);
        assert_eq!(course.percents(), "ada 75, bob 100, cy 85");
    }
    course
        .run(&format!("{grade} --fresh"))
        .ends(0)
        .says("[3/3]");
    assert_eq!(course.percents(), "ada 100, bob 75, cy 85");
    assert_eq!(course.read("out/feedback/notes.txt"), "Mine.");
}

#[test]
fn what_cannot_be_followed_stops_the_run_and_changes_no_mark() {
    let course = Course::fresh();
    course.write_all("class/ada", &course.solution("m01"));
    course.run("grade class 1.1 --out out").ends(0);
    course.write("one.zip", zipped(&course.solution("m02")));
    course
        .run("grade one.zip M02 --out out")
        .ends(2)
        .says("holds a class's marks for other exercises");
    course.append("out/adjustments.csv", "adda,,5,,\n");
    course
        .run("grade class 1.1 --out out")
        .ends(2)
        .says("line 2: \"adda\" is nobody in the gradebook")
        .says("ada?");
    assert_eq!(course.percents(), "ada 100");
}
