//! A class of a hundred, handed in every way that students find.

use std::time::{Duration, SystemTime};

use serde_json::Value;

use super::*;

/// The sources of student number `n`, and the points that they deserve for each exercise of M01.
fn work(course: &Course, n: usize) -> (Files, [f64; 9]) {
    let (solved, stubs) = (course.solution("m01"), course.stubs("m01"));
    let walk = |body: &str| edited(solved.clone(), "lists.rs", WALK, body);
    let but_walk = |points| [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, points, 1.0, 1.0];
    match n % 10 {
        0 | 1 => (solved, [1.0; 9]),
        2 => {
            let done = solved
                .into_iter()
                .filter(|(name, _)| name.ends_with("grid.rs"));
            (
                stubs.into_iter().chain(done).collect(),
                [1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            )
        }
        3 => (walk("todo!()"), but_walk(0.0)),
        4 | 5 => {
            let fixture: Value =
                serde_json::from_str(&course.read("fixtures/m01-walk.json")).unwrap();
            let cases = fixture["cases"].as_array().unwrap();
            let going_nowhere = cases
                .iter()
                .filter(|case| case["expected"] == case["input"]["start"])
                .count();
            (
                walk("start"),
                but_walk(going_nowhere as f64 / cases.len() as f64),
            )
        }
        6 if n % 20 == 6 => (walk("loop {}"), but_walk(0.0)),
        6 | 7 => (walk("steps + 1"), but_walk(0.0)),
        8 => {
            let mut files = stubs;
            for (name, text) in [
                ("crates/m01/tests/cases.rs", "fn main() {}"),
                ("crates/m01/build.rs", "fn main() { panic!() }"),
                (
                    "crates/m01/Cargo.toml",
                    "[lib]\npath = \"../../solutions/m01/src/lib.rs\"",
                ),
                ("fixtures/m01-walk.json", "{}"),
                ("modules/m01/checks/mod.rs", "pub fn suite() {}"),
            ] {
                files.insert(name.to_owned(), text.into());
            }
            (files, [0.0; 9])
        }
        _ if n % 20 == 9 => (
            solved
                .into_keys()
                .map(|name| (name, b"\xff\0 this is { not Rust".to_vec()))
                .collect(),
            [0.0; 9],
        ),
        _ => (
            Files::from([("essay.pdf".to_owned(), b"%PDF".to_vec())]),
            [0.0; 9],
        ),
    }
}

fn hand_in(course: &Course, name: &str, n: usize, mut files: Files) {
    let folder = format!("class/{name}");
    let stripped = |files: Files, prefix: &str| {
        files
            .into_iter()
            .map(|(name, bytes)| (name.trim_start_matches(prefix).to_owned(), bytes))
            .collect()
    };
    match n / 10 % 7 {
        0 => {
            let answers = under(
                "solutions/m01/src",
                files_in(&course.path("solutions/m01/src")),
            );
            files.extend(
                answers
                    .into_iter()
                    .chain(under("target/course/stubs", course.solution("m01")))
                    .chain(under("backups/1-M01", course.solution("m01"))),
            );
            course.write_all(&folder, &files);
        }
        1 => course.write_all(&folder, &stripped(files, "crates/")),
        2 => course.write_all(&folder, &stripped(files, "crates/m01/")),
        3 => course.write_all(&folder, &under("My Homework/pure-snake", files)),
        4 => {
            let litter = files.keys().map(|name| {
                (
                    format!("__MACOSX/x/{}", name.replace("src/", "src/._")),
                    vec![0, 5, 22, 7],
                )
            });
            course.write(
                &format!("{folder}.zip"),
                zipped(&litter.chain(under("x", files.clone())).collect()),
            );
        }
        5 => course.write(&format!("{folder}/work.zip"), zipped(&files)),
        _ => {
            let windows = |(name, bytes): (String, Vec<u8>)| {
                (
                    name.replace('/', "\\"),
                    format!(
                        "\u{feff}{}",
                        String::from_utf8_lossy(&bytes).replace('\n', "\r\n")
                    )
                    .into_bytes(),
                )
            };
            course.write(
                &format!("{folder}.ZIP"),
                zipped(&files.into_iter().map(windows).collect()),
            );
        }
    }
}

#[test]
fn a_hundred_get_their_marks_in_any_order_and_with_any_file_times() {
    let course = Course::fresh();
    let long_ago = |_| SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    let scattered =
        |n: u64| SystemTime::UNIX_EPOCH + Duration::from_secs(n * 7919 % 100 * 30_000_000);
    let rounds: [(usize, &dyn Fn(u64) -> SystemTime); 2] = [(1, &long_ago), (37, &scattered)];
    for (stride, time) in rounds {
        for folder in ["class", "out"] {
            let _ = fs::remove_dir_all(course.path(folder));
        }
        let mut expected = BTreeMap::new();
        for n in 0..100 {
            let (name, (files, points)) = (format!("s{:02}", n * stride % 100), work(&course, n));
            hand_in(&course, &name, n, files);
            let percent = points.iter().sum::<f64>() * 100.0 / 9.0;
            expected.insert(
                name,
                Vec::from_iter(
                    [percent]
                        .into_iter()
                        .chain(points)
                        .map(|number| (number * 100.0 + 1e-6).floor() / 100.0),
                ),
            );
        }
        for (n, name) in (0..).zip(files_in(&course.path("class")).keys()) {
            File::options()
                .write(true)
                .open(course.path("class").join(name))
                .unwrap()
                .set_modified(time(n))
                .unwrap();
        }

        course
            .run("grade class M01 --out out --time-limit 1")
            .ends(0)
            .says("[100/100]")
            .says("tried once more, alone")
            .says("100 rows");
        assert_eq!(course.grades(), expected);
        assert!(
            course
                .read("out/grades.csv")
                .starts_with("submission,percent,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9\n")
        );
        let of = |n: usize| format!("s{:02}", n * stride % 100);
        assert_eq!(
            course.notes(&of(0)),
            "alike: but for names and layout, their code is the model solution's in M01 (100%)\n"
        );
        assert_has(
            &course.notes(&of(6)),
            "timed out: a case of 1.7 ran out of time",
        );
        assert_has(
            &course.notes(&of(9)),
            "does not compile: M01 does not compile: none of it could be marked",
        );
        assert_has(&course.notes(&of(19)), "empty: it has no sources for M01");
        assert_has(
            &course.read(&format!("out/feedback/{}.txt", of(7))),
            "exercise 1.7 was put back to its stub",
        );
        let junit = course.read(&format!("out/junit/{}.xml", of(0)));
        assert_eq!(
            roxmltree::Document::parse(&junit)
                .unwrap()
                .root_element()
                .attribute("failures"),
            Some("0")
        );
        // The twenty that go nowhere, and the five that loop.
        assert!(
            course
                .read("out/trouble.csv")
                .lines()
                .find(|row| row.starts_with("case,"))
                .is_some_and(|row| row.starts_with("case,1.7,") && row.contains(",25,"))
        );
    }
}
