//! `grade`, on classes in which everyone's code is right and nobody's is the same.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::games::megabytes;
use crate::table::{Row, Target};
use crate::timing::{Samples, change, command};

/// What one run cost.
struct Cost {
    seconds: f64,
    megabytes: f64,
}

pub fn measure(course: &Path, scratch: &Path) -> Result<Vec<Row>> {
    let places = |arguments: &str, students: u32| {
        [
            format!("class-{students}"),
            format!("marks {arguments} {students}"),
        ]
        .map(|name| scratch.join(name))
    };
    let grade = |arguments: &str, students: u32| {
        eprintln!("Grading {arguments}, for {students}");
        let [class, out] = places(arguments, students);
        if !class.exists() {
            (0..students).try_for_each(|student| {
                hand_in(course, &class.join(student.to_string()), student)
            })?;
        }
        run(course, &class, arguments, &out)
    };
    // This builds the tool.
    grade("M01", 1)?;
    let (small, large) = (grade("M05", 20)?, grade("M05", 200)?);
    // One of the class hands in something else.
    hand_in(course, &places("M05", 200)[0].join("0"), 200)?;
    let again = grade("M05", 200)?;
    let each = |measure, cost: &Cost| {
        Row::new(
            measure,
            Samples::one(cost.seconds / 20.0),
            Target::Under(2.0, "s"),
        )
    };
    Ok(vec![
        each("grading M05, a submission", &small),
        each("grading M10, a submission", &grade("M10", 20)?),
        each(
            "grading M10 with --borrow, a submission",
            &grade("M10 --borrow", 20)?,
        ),
        Row::new(
            "ten times the class: time",
            Samples::one(large.seconds / small.seconds),
            Target::Under(12.0, "×"),
        ),
        Row::new(
            "ten times the class: peak memory",
            Samples::one(large.megabytes / small.megabytes),
            Target::Under(1.25, "×"),
        ),
        Row::new(
            "marking again, one submission changed",
            Samples::one(again.seconds / large.seconds),
            Target::Under(0.1, "×"),
        ),
    ])
}

fn hand_in(course: &Path, folder: &Path, student: u32) -> Result<()> {
    for entry in std::fs::read_dir(course.join("solutions"))? {
        let (from, name) = entry.map(|entry| (entry.path().join("src"), entry.file_name()))?;
        let src = folder.join("crates").join(name).join("src");
        scratch::copy(&from, &src)?;
        let own = format!("\npub fn own_{student}() {{ {} }}\n", change(student));
        std::fs::write(
            src.join("lib.rs"),
            std::fs::read_to_string(from.join("lib.rs"))? + &own,
        )?;
    }
    Ok(())
}

fn run(course: &Path, class: &Path, arguments: &str, out: &Path) -> Result<Cost> {
    let mut grade = command("cargo", course);
    grade
        .args(["xtask", "grade"])
        .arg(class)
        .args(arguments.split(' '))
        .arg("--out")
        .arg(out);
    let start = Instant::now();
    // Cargo and the runner each hand their process over, so this is the grader's.
    let mut child = grade.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut peak = 0.0;
    while child.try_wait()?.is_none() {
        peak = megabytes(child.id(), "VmHWM").unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(20));
    }
    let seconds = start.elapsed().as_secs_f64();
    ensure!(child.wait()?.success(), "{grade:?} failed");
    let grades = std::fs::read_to_string(out.join("grades.csv"))?;
    ensure!(
        grades
            .lines()
            .skip(1)
            .all(|row| row.split(',').nth(1) == Some("100")),
        "a right answer lost marks:\n{grades}"
    );
    Ok(Cost {
        seconds,
        megabytes: peak,
    })
}
