//! A term, from the first handout to the gradebook.

use super::*;

const FOLD: &str = "crates/m05/src/fold.rs";
const RECORDING: &str = "crates/m05/src/recording.rs";

#[test]
fn work_outlives_an_update_and_a_pair_is_graded_against_a_roster() {
    let course = Course::fresh();
    let laptop = course.hand_out("week-1", "--through M05 --version week-1");
    for module in ["m01", "m02", "m03", "m04"] {
        laptop.write_all(".", &course.solution(module));
    }
    laptop.write(
        "crates/m05/src/update.rs",
        &course.solution("m05")["crates/m05/src/update.rs"],
    );
    let own = [
        "use std::iter::Iterator as Steps; // my import",
        "    // A fold, at last.\n    crate::mine::checked(each(actions).fold(state, update))",
        "/// My helper.\nfn each<A: Copy>(actions: &[A]) -> impl Steps<Item = A> {\n    actions.iter().copied()\n}",
    ];
    laptop.write(FOLD, laptop.read(FOLD).replace("\r\n", "\n"));
    laptop.edit(
        FOLD,
        "/// Exercise 5.2",
        &format!("{}\n\n/// Exercise 5.2", own[0]),
    );
    laptop.edit(
        FOLD,
        "    let _ = (update, state, actions);\n    todo!(\"5.2 replay\")\n}",
        &format!("{}\n}}\n\n{}", own[1], own[2]),
    );
    laptop.append("crates/m05/src/lib.rs", "\nmod mine;\n");
    laptop.write(
        "crates/m05/src/mine.rs",
        "pub fn checked<S>(state: S) -> S {\n    state\n}\n",
    );
    laptop.append("modules/m04/README.md", "\nMy note on the lesson.\n");
    laptop.write("notes.txt", "Mine.");
    let passed =
        |report: crate::course::Report| Vec::from_iter(report.with("passed").into_iter().cloned());
    let before = passed(laptop.report("all"));
    assert!(
        before.iter().any(|case| case["exercise"] == "5.2")
            && !before.iter().any(|case| case["exercise"] == "5.3")
    );
    laptop
        .run("submit M04 --author emmy --out early.zip")
        .ends(0);

    // One correction is to a solved stub, and two are to unsolved ones, of which one is to a signature.
    course.edit(
        "solutions/m05/src/fold.rs",
        "has been applied, in order.",
        "has been applied, first to last.",
    );
    course.edit(
        "solutions/m05/src/fold.rs",
        "the first included.",
        "beginning with `state`.",
    );
    course.edit(
        "solutions/m05/src/recording.rs",
        "update: impl Fn(GameState, Action) -> GameState,",
        "update: impl Fn(GameState, Action) -> GameState + Sized,",
    );
    course
        .run("handout week-2.zip --through M06 --solutions-through M04 --version week-2")
        .ends(0);
    let untouched = files_in(laptop.root());
    let mut update = laptop.command("update --yes");
    Said::by(update.arg(course.path("week-2.zip")))
        .ends(0)
        .says("Updating from week-1 to week-2")
        .says("New modules M06")
        .says("Solutions released M01, M02, M03, M04")
        .says("Corrected around your work, which is kept - crates/m05/src/fold.rs")
        .says("5.5: `play_back` is now");

    let fold = laptop.read(FOLD);
    assert!(
        own.iter()
            .chain(&["first to last.", "beginning with `state`."])
            .all(|text| fold.contains(text)),
        "{fold}"
    );
    assert!(laptop.read(RECORDING).contains("+ Sized"));
    let now = files_in(laptop.root());
    for (file, bytes) in &untouched {
        assert!(
            [file.clone(), format!("backups/1-update/{file}")]
                .iter()
                .any(|kept| now.get(kept) == Some(bytes)),
            "{file} is lost"
        );
    }
    assert!(
        [
            "notes.txt",
            "crates/m05/src/mine.rs",
            "crates/m05/src/lib.rs",
            "modules/m04/README.md"
        ]
        .iter()
        .all(|file| now[*file] == untouched[*file])
    );
    assert_eq!(passed(laptop.report("all")), before);

    laptop.write_all(".", &course.solution("m06"));
    laptop
        .run("submit M05 M06 --author Ada --author grace@example.org")
        .ends(1)
        .says("the grader gives this: 75%")
        .says("Hand in submission.zip");
    let packed = zip::ZipArchive::new(File::open(laptop.path("submission.zip")).unwrap()).unwrap();
    assert!(
        packed.file_names().all(|name| name == "submission.json"
            || (name.starts_with("crates/") && name.contains("/src/")))
    );

    course.write(
        "class/lovelaceada_41_9001_submission.zip",
        fs::read(laptop.path("submission.zip")).unwrap(),
    );
    course.write(
        "class/noetheremmy_43_9002_early.zip",
        fs::read(laptop.path("early.zip")).unwrap(),
    );
    course.write("roster.csv", "Name;Username;E-mail\nAda Lovelace;ada;al@example.org\nGrace Hopper;gh;grace@example.org\nEmmy Noether;emmy;\nAlan Turing;alan;\n");
    course
        .run("grade class M04 M05 M06 --roster roster.csv --out out")
        .ends(0)
        .says("missing (1) alan");
    let grades = course.grades();
    assert_eq!(grades["ada"], grades["gh"]);
    // Of 6, 5 and 7 exercises, the pair has all but three, and the early one has M04's.
    assert_eq!(
        Vec::from_iter(
            grades
                .iter()
                .map(|(label, marks)| (label.as_str(), marks[0]))
        ),
        [
            ("ada", 83.33),
            ("alan", 0.0),
            ("emmy", 33.33),
            ("gh", 83.33)
        ]
    );
    assert_has(
        &course.read("out/feedback/emmy.txt"),
        "work on handout week-1",
    );
}
