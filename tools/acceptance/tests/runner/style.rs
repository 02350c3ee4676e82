//! What follows a pass: pointers on style, and the model answer.

use crate::course::{Course, GRID, LISTS};
#[cfg(unix)]
use crate::terminal::Terminal;

const CLUMSY: &str = "let mut kept = Vec::new();
    for i in 0..points.len() {
        if in_bounds(points[i], width, height) == true {
            kept.push(points[i]);
        }
    }
    return kept;";

#[test]
fn clumsy_code_passes_and_gets_pointers() {
    let course = Course::with(&["m01"]);
    course.rewrite(LISTS, "on_board", CLUMSY);
    course
        .run("test M01")
        .ends(0)
        .says("cargo xtask solution 1.9")
        .says("The index only fetches each item")
        .says("modules/m01/README.md#iterators-map-and-filter")
        .says("with no `== true`")
        .says("keep `return` for leaving early");
    course.run("test 1.7").ends(0).omits("Style:");
    course.prefix(GRID, "opposite", "panic!();");
    course.run("test M01").ends(1).omits("Style:");
}

#[test]
fn a_plain_loop_and_the_solutions_get_none() {
    let course = Course::fresh();
    course.solve_all();
    let looping = "let mut at = start; for &step in steps { at = neighbour(at, step); } at";
    course.rewrite(LISTS, "walk", looping);
    for module in course.modules() {
        course
            .run(&format!("test {module}"))
            .ends(0)
            .omits("Style:");
    }
}

#[cfg(unix)]
#[test]
fn watch_offers_the_model_answer_of_what_has_just_passed() {
    let course = Course::with(&["m01"]);
    course.rewrite(LISTS, "on_board", "todo!()");
    course.rewrite(LISTS, "walk", "todo!()");
    let mut terminal = Terminal::run(&course, "watch");
    terminal.wait_for("Next: write `on_board`");
    course.rewrite(LISTS, "on_board", CLUMSY);
    terminal.wait_for("✓ 1.6 passes. Press s for the model answer.");
    terminal.wait_for("The index only fetches each item");
    terminal.press("s");
    terminal.wait_for(".filter(|&point| in_bounds(point, width, height))");
    terminal.press("s");
    terminal.wait_for("1.5 shift_all");
    terminal.press("r");
    terminal.wait_for("Next: write `walk`");
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
}
