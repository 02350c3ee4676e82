//! Which of a student's work counts, and what the class is said to be stuck on.

use super::*;

fn all(parts: impl IntoIterator<Item = Files>) -> Files {
    parts.into_iter().flatten().collect()
}

#[test]
fn versions_are_never_mixed_and_the_best_counts() {
    let course = Course::fresh();
    let [one, two] = ["m01", "m02"].map(|module| (course.solution(module), course.stubs(module)));
    let (draft, last) = (
        all([one.0.clone(), two.1.clone()]),
        all([one.0.clone(), two.0.clone()]),
    );
    course.write("class/zips/submission.zip", zipped(&draft));
    course.write("class/zips/submission_fixed.zip", zipped(&last));
    course.write_all("class/folders/draft", &draft);
    course.write_all("class/folders/final", &last);
    course.write_all("class/backwards/a", &last);
    course.write_all("class/backwards/b", &draft);
    // Mixed, these two would make a whole.
    course.write_all("class/halves/a", &draft);
    course.write_all("class/halves/b", &all([one.1, two.0]));
    course.write(
        "class/zips/crates/m01/tests/mine.rs",
        "fn mover() {}\nfn compose() {}\n",
    );
    course.run("grade class 1.1 2.1 --borrow --out out").ends(0);
    assert_has(&course.read("out/feedback/zips.txt"), "it has 2 versions");
    assert_eq!(
        course.percents(),
        "backwards 100, folders 100, halves 50, zips 100"
    );
    assert_has(
        &course.read("out/feedback/folders.txt"),
        "it has 2 versions of the work, and each was marked: draft/crates (50%), final/crates (100%). The best counts: final/crates",
    );
}

#[test]
fn handing_in_less_never_earns_more() {
    let course = Course::fresh();
    let earlier = |m01: Files| all([m01, course.solution("m02"), course.solution("m03")]);
    let m01 = |old, new| edited(course.solution("m01"), "grid.rs", old, new);
    course.write_all("class/alone", &course.solution("m03"));
    course.write_all("class/broken", &earlier(m01("y: y - 1", "y: y -")));
    course.write_all("class/unwritten", &earlier(course.stubs("m01")));
    course.write_all("class/wrong", &earlier(m01("y: y - 1", "y: y + 1")));
    course.run("grade class M03 --out out").ends(0);
    assert_eq!(
        course.percents(),
        "alone 100, broken 100, unwritten 100, wrong 100"
    );
    assert_has(
        &course.notes("wrong"),
        "earlier fault: a fault in an earlier module cost M03 some cases",
    );
}

#[test]
fn an_exercise_that_nobody_wrote_is_where_the_class_is_stuck() {
    let course = Course::fresh();
    let undone = edited(
        course.solution("m03"),
        "moving.rs",
        "    if state.status !=",
        "    todo!();\n    if state.status !=",
    );
    course.write_all("class/ada", &undone);
    course.write_all(
        "class/bob",
        &edited(
            undone,
            "moving.rs",
            "remaining_body(state).contains",
            "state.snake.contains",
        ),
    );
    course
        .run("grade class M03 --out out")
        .ends(0)
        .says("do not pass 2 3.6 advance: 2 to do 1 3.5 will_crash: 1 wrong");
    assert_eq!(
        course.read("out/trouble.csv").lines().nth(1),
        Some("to do,3.6,advance,2,")
    );
    assert_has(&course.read("out/report.html"), "<b>2</b><div>3.6 advance");
}
