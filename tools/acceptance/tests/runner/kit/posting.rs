//! From each system's download to what it takes back.

use super::importers::*;
use super::*;

const CANVAS: &str =
    "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Lab 3 (55),Current Score\r
,,,,,,Manual Posting,\r
    Points Possible,,,,,10.00,20.00,(read only)\r
\"Doe, Jo\",41,900,jo,A,9.5,,95\r
\"Roe, Al\",42,901,al,A,8,,80\r
\"Poe, Ed\",43,902,ed,A,7,,70\r
\"Moe, Di\",44,903,di,B,6,,60\r
\"Loe, Vi\",45,904,vi,B,5,EX,50\r
\"Zoë, Ana\",46,905,ana,B,4,,40\r
\"Coe, Bo\",47,906,bo,B,3,,30\r
\"Noe, Cy\",48,907,cy,B,2,,20\r
\"Student, Test\",49,,9f8e,A,,,\r
";

const MOODLE: &str = "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Group,Grade,\"Maximum Grade\",\"Grade can be changed\",\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"
\"Participant 51\",\"Jo Doe\",jo@example.org,\"Submitted for grading\",\"Team B\",,50.00,Yes,-,-,
\"Participant 52\",\"Al Roe\",al@example.org,\"Submitted for grading - 1 day 2 hours late\",\"Team A\",,50.00,Yes,-,-,
\"Participant 53\",\"Ed Poe\",ed@example.org,\"Submitted for grading - 1 day 2 hours late\",\"Team A\",,50.00,Yes,-,-,
\"Participant 54\",\"Di Moe\",di@example.org,\"No submission\",\"Team C\",,50.00,Yes,-,-,
\"Participant 55\",\"Vi Loe\",vi@example.org,\"Submitted for grading\",\"Team B\",12.00,50.00,No,-,-,
";

const GRADESCOPE: &str = "---
submission_101:
  :submitters:
  - :name: Jo Doe
    :sid: '900'
    :email: jo@example.org
  - :name: Al Roe
    :sid: 901
    :email: al@example.org
  :created_at: 2026-03-05 21:30:00.123456000 Z
  :score: 0.0
  :results:
    output: |
      Any text: at all
    tests: []
  :history: []
submission_102:
  :submitters:
  - :name: Ed Poe
    :sid:
    :email: ed@example.org
  :created_at: 2026-03-05 22:00:00.000000000 Z
submission_103:
  :submitters:
  - :name: Di Moe
    :sid: '903'
    :email: di@example.org
  :created_at: 2026-03-05 23:00:00.000000000 Z
";

/// M03 with only `turn` written, which is a sixth of it.
fn begun(course: &Course) -> Files {
    let mut files = course.stubs("m03");
    files.extend(
        course
            .solution("m03")
            .into_iter()
            .filter(|(name, _)| name.ends_with("turning.rs")),
    );
    files
}

fn pairs<const N: usize>(all: [(&str, &str); N]) -> BTreeMap<String, String> {
    BTreeMap::from(all.map(|(key, value)| (key.to_owned(), value.to_owned())))
}

#[test]
fn canvas_gets_its_gradebook_back_with_one_column_filled() {
    let course = Course::fresh();
    let (right, begun) = (course.solution("m03"), begun(&course));
    let file = |name: &str| right[&format!("crates/m03/src/{name}")].clone();
    let download = [
        ("doejo_41_901_moving.rs", file("moving.rs")),
        ("doejo_41_902_turning-1.rs", file("turning.rs")),
        ("roeal_42_903_work.tar.gz", tarred(&right)),
        ("poeed_43_904_work.zip", zipped(&right)),
        ("poeed_43_1005_work-1.zip", zipped(&begun)),
        (
            "moedi_LATE_44_906_submission.zip",
            zipped(&signed(right.clone(), &["di"])),
        ),
        ("zoëana_46_907_work.rar", b"Rar!".to_vec()),
        (
            "coebo_47_908_submission.zip",
            zipped(&signed(begun, &["di"])),
        ),
    ];
    course.write(
        "submissions.zip",
        zipped(
            &download
                .map(|(name, bytes)| (name.to_owned(), bytes))
                .into(),
        ),
    );
    course.write("roster.csv", CANVAS);
    let grade = |options: &[&str]| {
        Said::by(
            course
                .command("grade submissions.zip M03 --roster roster.csv --out out")
                .args(options),
        )
    };

    grade(&["--column", "Lab 4"])
        .ends(2)
        .says("no assignment \"Lab 4\". It has \"Quiz (7)\", \"Lab 3 (55)\"");
    grade(&[])
        .ends(0)
        .says("There is no upload.csv, because --column must name");
    grade(&["--column", "lab 3", "--late-penalty", "10"])
        .ends(0)
        .says("8 rows")
        .says("late (1) di")
        .says("missing (2) cy, vi")
        .says("Left as the roster has them, being excused, locked or marked by hand: vi");
    let upload = course.read("out/upload.csv");
    let marks = [
        ("41", "20"),
        ("42", "20"),
        ("43", "3.33"),
        ("44", "18"),
        ("45", "EX"),
        ("46", "0"),
        ("47", "3.33"),
        ("48", "0"),
        ("49", ""),
    ];
    assert_eq!(canvas(&upload, 55), (pairs(marks), 20.0));
    assert_eq!(canvas(&upload, 7), canvas(CANVAS, 7));

    let feedback = |label: &str| course.read(&format!("out/feedback/{label}.txt"));
    assert_has(
        &feedback("ed"),
        "The latest counts: poeed_43_1005_work-1.zip",
    );
    assert_has(&feedback("ana"), "this kind of archive cannot be read");
    assert_has(
        &feedback("di"),
        "It was handed in late, which costs 10%. Final mark: 90%.",
    );
    assert_has(&course.notes("bo"), "which names only di as its authors");
    // Neither Ed's first attempt nor the one that is no work is among them.
    assert_has(&course.read("out/trouble.csv"), "to do,3.6,advance,2,");

    grade(&["--column", "Lab 3", "--points", "5"]).ends(0);
    let (marks, out_of) = canvas(&course.read("out/upload.csv"), 55);
    assert_eq!((&*marks["41"], &*marks["44"], out_of), ("5", "5", 5.0));
}

#[test]
fn moodle_gets_its_worksheet_and_its_feedback_back() {
    let course = Course::fresh();
    course.write(
        "class/Team A_51_assignsubmission_file/work.zip",
        zipped(&course.solution("m03")),
    );
    course.write_all(
        "class/Team B_7_assignsubmission_file/my work",
        &begun(&course),
    );
    course.write(
        "class/Team B_7_assignsubmission_onlinetext/onlinetext.html",
        "<p>Sorry</p>",
    );
    course.write("class/.DS_Store", "");
    course.write("worksheet.csv", MOODLE);
    course.write("words.csv", "Student;Points;Penalty;Extension;Comment\nEd Poe;;;1;\"<b>Good</b>; see me\"\njo@example.org;1,5;;;\n");
    course
        .run("grade class M03 --roster worksheet.csv --late-penalty 10/day --adjustments words.csv --out out")
        .ends(0)
        .says("5 rows")
        .says("feedback.zip");

    let taken = moodle(&course.read("out/upload.csv"));
    let marks = Vec::from_iter(taken.iter().map(|(number, (mark, _))| (&**number, *mark)));
    assert_eq!(
        marks,
        [
            ("51", 9.83),
            ("52", 40.0),
            ("53", 45.0),
            ("54", 0.0),
            ("55", 12.0)
        ]
    );
    let comment = format!("<div>{}</div>", taken["53"].1);
    let comment = roxmltree::Document::parse(&comment).unwrap();
    assert_eq!(
        comment.root_element().last_child().unwrap().text(),
        Some("From the instructor: <b>Good</b>; see me")
    );
    assert_has(
        &course.read("out/feedback/ed@example.org.txt"),
        "1 day 2 hours late, and with an extension 2 hours late, which costs 10%",
    );

    // In a group assignment Moodle takes the number for a group's.
    let feedback = moodle_feedback(&course.path("out/feedback.zip"));
    assert_eq!(Vec::from_iter(feedback.keys()), ["51", "7"]);
    assert_has(&feedback["51"], "Mark: 100%");
    assert_has(&feedback["7"], "Mark: 16.66%");
    assert!(!feedback["51"].contains("see me"));

    course.write(
        "own/Jo Doe_51_assignsubmission_file_work.zip",
        zipped(&course.solution("m03")),
    );
    course
        .run("grade own M03 --roster worksheet.csv --adjustments words.csv --out own-out")
        .ends(0);
    let feedback = moodle_feedback(&course.path("own-out/feedback.zip"));
    assert_eq!(Vec::from_iter(feedback.keys()), ["51"]);
    assert_has(&feedback["51"], "changed the mark by +1.5 of its 50 points");
    assert_eq!(moodle(&course.read("own-out/upload.csv"))["51"].0, 50.0);
}

/// Gradescope imports no marks, so its export goes to the gradebook behind it.
#[test]
fn gradescopes_export_is_a_class() {
    let course = Course::fresh();
    let mut export = under("submission_101", course.solution("m03"));
    export.insert(
        "submission_102/submission.zip".to_owned(),
        zipped(&begun(&course)),
    );
    export.insert("submission_metadata.yml".to_owned(), GRADESCOPE.into());
    let export = under("assignment_9_export", export);
    course.write("export.zip", zipped(&export));
    course.write_all("unpacked", &export);
    course.write("roster.csv", CANVAS.replace("Quiz (7)", "Quiz"));

    course
        .run("grade export.zip M03 --roster roster.csv --out out")
        .ends(0)
        .says("8 rows");
    let (marks, _) = canvas(&course.read("out/upload.csv"), 55);
    assert_eq!(
        ["41", "42", "43", "44"].map(|id| &*marks[id]),
        ["20", "20", "3.33", "0"]
    );
    assert_has(&course.notes("di"), "empty: it has no sources for M03");

    for download in ["unpacked", "unpacked/assignment_9_export"] {
        course
            .run(&format!("grade {download} M03 --out out --fresh"))
            .ends(0);
        assert_eq!(
            course.percents(),
            "al@example.org 100, di@example.org 0, ed@example.org 16.66, jo@example.org 100"
        );
    }
}

#[test]
fn brightspace_and_blackboard_count_the_latest_attempt() {
    let course = Course::fresh();
    let (right, begun) = (zipped(&course.solution("m03")), zipped(&begun(&course)));
    course.write("d2l/41-7 - Jo Doe - Mar 5, 2026 1130 AM/work.zip", &right);
    course.write("d2l/41-7 - Jo Doe - Mar 5, 2026 105 PM/work.zip", &begun);
    course.write("d2l/42-7 - Al Roe - Mar 5, 2026 930 PM - work.zip", &right);
    course.write("d2l/index.html", "<html>");
    course.write("d2l.csv", "OrgDefinedId,Username,Last Name,First Name,Lab 3 Points Grade <Numeric MaxPoints:30>,End-of-Line Indicator\n#900,#jo,Doe,Jo,,#\n#901,#al,Roe,Al,,#\n");
    course
        .run("grade d2l M03 --roster d2l.csv --out out")
        .ends(0)
        .says("ignored (1) index.html");
    assert!(
        course
            .read("out/upload.csv")
            .ends_with("Indicator\n#900,#jo,Doe,Jo,5,#\n#901,#al,Roe,Al,30,#\n")
    );

    course.write("bb/Lab_3_jo_attempt_2026-03-05-11-30-00_work.zip", &begun);
    course.write("bb/Lab_3_jo_attempt_2026-03-05-13-05-00_work.zip", &right);
    course.write(
        "bb/Lab_3_jo_attempt_2026-03-05-13-05-00.txt",
        "Name: Jo Doe (jo)",
    );
    course.write("bb.csv", "\"Last Name\",\"First Name\",\"Username\",\"Last Access\",\"Lab 3 [Total Pts: 12 Score] |771\"\nDoe,Jo,jo,,Needs Grading\n");
    course
        .run("grade bb M03 --roster bb.csv --out out --fresh")
        .ends(0)
        .says("1 row");
    assert!(
        course
            .read("out/upload.csv")
            .ends_with("|771\nDoe,Jo,jo,,12\n")
    );
}

#[test]
fn a_name_stays_text_in_every_table_and_on_the_page() {
    let course = Course::fresh();
    let names = ["x;=1+1;", "<img src=x onerror=alert(1)>", "\"&amp;'"];
    for (number, name) in names.iter().enumerate() {
        course.write_all(&format!("class/{number}"), &signed(begun(&course), &[name]));
    }
    course.run("grade class M03 --out out").ends(0);
    for file in ["grades.csv", "notes.csv"] {
        let text = course.read(&format!("out/{file}"));
        assert_has(&text, "1+1");
        assert!(
            !text
                .split([';', ',', '\n'])
                .any(|cell| cell.trim_start_matches('"').starts_with('='))
        );
    }
    let page = course
        .read("out/report.html")
        .replacen("<!doctype html>", "", 1)
        .replace(" open>", ">");
    let page = roxmltree::Document::parse(&page).unwrap();
    let links = page.descendants().filter(|node| node.has_tag_name("a"));
    let mut shown = BTreeMap::new();
    for link in links {
        shown.insert(
            link.text().unwrap(),
            course.read(&format!("out/{}", link.attribute("href").unwrap())),
        );
    }
    assert_eq!(shown.len(), names.len());
    assert!(names.iter().all(|name| shown[name].starts_with(name)));
    assert!(!page.descendants().any(|node| node.has_attribute("src")
        || node.has_tag_name("script")
        || node.has_tag_name("link")));
}
