//! What earlier releases left with their users still works. `tools/acceptance/released/` has it.

use super::*;

/// Each release's folder.
fn releases() -> Vec<PathBuf> {
    let folder = scratch::original()
        .unwrap()
        .join("tools/acceptance/released");
    let all = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let all = Vec::from_iter(all.filter(|path| path.is_dir()));
    assert!(!all.is_empty());
    all
}

fn extract(archive: &Path, into: &Path) {
    zip::ZipArchive::new(File::open(archive).unwrap())
        .unwrap()
        .extract(into)
        .unwrap();
}

#[test]
fn finished_work_still_passes_and_its_submission_is_read() {
    for release in releases() {
        let course = Course::fresh();
        extract(&release.join("submission.zip"), course.root());
        let handed_in = |module: &String| {
            let archive =
                zip::ZipArchive::new(File::open(release.join("submission.zip")).unwrap()).unwrap();
            archive
                .index_for_name(&format!("crates/{module}/src/lib.rs"))
                .is_some()
        };
        let modules = Vec::from_iter(course.modules().into_iter().filter(handed_in));
        assert!(modules.len() >= 18);
        let report = course.report(&modules.join(" "));
        assert_eq!(
            (report.code, report.with("passed").len()),
            (0, report.cases.len())
        );

        course.write(
            "class/work.zip",
            fs::read(release.join("submission.zip")).unwrap(),
        );
        course.run("grade class M03 --out out").ends(0);
        assert_eq!(course.grades()["ada"][0], 100.0);
    }
}

#[test]
fn its_folder_of_marks_keeps_its_rows_through_a_regrade() {
    for release in releases() {
        let course = Course::fresh();
        extract(&release.join("marks.zip"), &course.path("out"));
        let feedback = course.read("out/feedback/cy.txt");
        assert_eq!(course.percents(), "ada 100, bob 0, cy 0");
        course.write("bob.zip", zipped(&course.solution("m01")));
        course
            .run("grade bob.zip 1.1 --out out")
            .ends(0)
            .says("changed (1) bob 0 → 100");
        assert_eq!(course.percents(), "ada 100, bob 100, cy 0");
        assert_eq!(course.read("out/feedback/cy.txt"), feedback);
    }
}

#[test]
fn a_module_that_its_new_made_still_verifies() {
    for release in releases() {
        let course = Course::fresh();
        extract(&release.join("module.zip"), course.root());
        course.run("stubs").ends(0);
        course.run("verify E77").ends(0).says("The course is sound");
        course.run("test E77").ends(1).says("to do");
    }
}

#[test]
fn its_own_update_takes_todays_handout() {
    let course = Course::fresh();
    course.run("handout today.zip --through M03").ends(0);
    for release in releases() {
        let folder = PathBuf::from(format!("{}-laptop", course.root().display()));
        unpack(&release.join("handout.zip"), &folder);
        let laptop = Course::at(folder.join("pure-snake"));
        // Its runner has the name of today's, so it gets a target directory of its own.
        let typed = |arguments: &str| {
            let mut cargo = laptop.program("cargo", &format!("xtask {arguments}"));
            cargo.env_remove("CARGO_TARGET_DIR");
            cargo
        };
        laptop.write_all(".", &course.solution("m01"));
        Said::by(&mut typed("reset 1.7")).ends(0);
        Said::by(typed("update --yes").arg(course.path("today.zip")))
            .ends(0)
            .says("New modules M03");
        Said::by(&mut typed("reset --undo")).ends(0);
        Said::by(&mut typed("test M01 --full"))
            .ends(0)
            .says("M01 is done");
        Said::by(&mut typed("submit M01 --check"))
            .ends(0)
            .says("100%");
        fs::remove_dir_all(folder).unwrap();
    }
}
