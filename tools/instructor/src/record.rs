//! `record`: fills in or refreshes `expected` in fixture files, from the solutions. Nothing else in a file changes.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use course::cases::{Case, Check};
use course::{files, fixtures};
use engine::builds::Builds;
use engine::sources::{Choice, Origin, Snapshot};
use engine::text::splice;
use engine::{Engine, recover};
use harness::{Fault, Mismatch, Verdict, diff};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use ui::{count, inert};

/// In DIR. Fixtures are never read from a folder whose name begins with a dot.
const BACKUPS: &str = ".before-record";

#[derive(Args)]
pub struct Options {
    /// A folder of fixture files. A case there may lack `expected`
    dir: PathBuf,
    /// Change nothing, and exit 1 if anything would change
    #[arg(long)]
    check: bool,
}

#[derive(Deserialize)]
struct Written<'t> {
    #[serde(borrow)]
    cases: Vec<BTreeMap<String, &'t RawValue>>,
}

struct Draft {
    path: PathBuf,
    /// As it was saved, with its line ends and any byte-order mark.
    text: String,
    cases: Vec<Case>,
}

pub fn run(engine: &Engine, options: &Options) -> Result<bool> {
    let (course, dir) = (&engine.course, &options.dir);
    ensure!(dir.is_dir(), "there is no folder {}", dir.display());
    let mut drafts = Vec::new();
    for path in files::list_with("json", dir)? {
        let cases = fixtures::load_unrecorded(course, &path)?;
        drafts.push(Draft {
            text: std::fs::read_to_string(&path)?,
            path,
            cases,
        });
    }
    drafts.retain(|draft| !draft.cases.is_empty());
    let total: usize = drafts.iter().map(|draft| draft.cases.len()).sum();
    ensure!(
        total > 0,
        "{} has no fixture file with a case in it",
        dir.display()
    );

    let (builds, snapshot) = (Builds::cached(engine)?, Snapshot::default());
    let (mut rewritten, mut changes) = (Vec::new(), 0);
    for draft in &drafts {
        let shown = course.show(&draft.path);
        let answers = answers(&builds, &snapshot, &draft.cases)
            .with_context(|| format!("nothing was changed: {shown}"))?;
        let (text, lines) = draft.with(&answers)?;
        if !lines.is_empty() {
            fixtures::parse(course, &shown, &files::clean(text.clone()), true).with_context(
                || format!("nothing was changed, because an answer cannot stand in {shown}"),
            )?;
            ui::print(&inert(&format!("{shown}\n{}", lines.concat())));
            changes += lines.len();
            rewritten.push((draft, text));
        }
    }
    if changes == 0 || options.check {
        ui::print(&format!(
            "{changes} of {} would change.\n",
            count(total, "case")
        ));
        return Ok(changes == 0);
    }
    let backup = save(dir, &rewritten)?;
    ui::print(&format!(
        "\nRecorded {changes} of {}. The files as they were are in {}.\n",
        count(total, "case"),
        backup.display()
    ));
    if dir
        .canonicalize()?
        .starts_with(course.root.join("fixtures").canonicalize()?)
    {
        ui::print(&format!(
            "Next: {}, and then {}\n",
            ui::command("lessons"),
            ui::command("verify --record")
        ));
    }
    Ok(true)
}

/// Backs the files up and then replaces them. Returns the backup's folder.
fn save(dir: &Path, rewritten: &[(&Draft, String)]) -> Result<PathBuf> {
    let backup = files::next_numbered(&dir.join(BACKUPS));
    for (draft, _) in rewritten {
        files::write_durably(&backup.join(files::relative(&draft.path, dir)), &draft.text)?;
    }
    rewritten
        .iter()
        .try_for_each(|(draft, text)| files::write_durably(&draft.path, text))?;
    Ok(backup)
}

/// What the solution gives for each of one file's cases.
fn answers(builds: &Builds, snapshot: &Snapshot, cases: &[Case]) -> Result<Vec<Value>> {
    let engine = builds.engine;
    let (module, _) = engine
        .course
        .exercise(&cases[0].exercise)
        .context("no such exercise")?;
    let built = recover::build(
        builds,
        &snapshot.chain(engine, module, &Choice::all(Origin::Solution))?,
    )?;
    let Some(program) = built.program else {
        bail!("the solution does not compile: {}", built.errors[0]);
    };
    let verdicts = builds.run(&program, cases)?;
    let answer = |(case, verdict): (&Case, &Verdict)| match (
        verdict.failure().map(|failure| &failure.fault),
        verdict.message(),
        &case.check,
    ) {
        (Some(Fault::WrongAnswer(mismatch)), ..) => Ok(mismatch.got.clone()),
        (_, None, Check::Call { expected, .. }) => Ok(expected.clone()),
        (_, message, _) => bail!(
            "the solution has no answer to the case {:?}: {}",
            case.name,
            message.unwrap_or_default()
        ),
    };
    cases.iter().zip(&verdicts).map(answer).collect()
}

impl Draft {
    /// The text with these answers, and some lines about each case that changes.
    fn with(&self, answers: &[Value]) -> Result<(String, Vec<String>)> {
        let written: Written = serde_json::from_str(self.text.trim_start_matches('\u{feff}'))?;
        let place = |raw: &RawValue| -> Range<usize> {
            let start = raw.get().as_ptr() as usize - self.text.as_ptr() as usize;
            start..start + raw.get().len()
        };
        let (mut edits, mut lines) = (Vec::new(), Vec::new());
        for ((keys, case), answer) in written.cases.iter().zip(&self.cases).zip(answers) {
            let words = match (keys.get("expected"), &case.check) {
                (Some(_), Check::Call { expected, .. }) if expected == answer => continue,
                (Some(raw), Check::Call { expected, .. }) => {
                    edits.push((place(raw), spaced(answer)));
                    let mismatch = Mismatch {
                        expected: expected.clone(),
                        got: answer.clone(),
                    };
                    let each = diff::differences(&mismatch, 4).into_iter();
                    let each = each.map(|it| {
                        format!("{} was {}, and is {}", it.place, it.expected, it.got)
                            .trim_start()
                            .to_owned()
                    });
                    Vec::from_iter(each).join("; ")
                }
                _ => {
                    let input = place(keys["input"]);
                    edits.push((
                        input.end..input.end,
                        format!(
                            ",{}\"expected\": {}",
                            self.gap_before(input.start),
                            spaced(answer)
                        ),
                    ));
                    format!("is {}", diff::brief(answer, 160))
                }
            };
            lines.push(format!("  {}: {words}\n", case.name));
        }
        Ok((splice(&self.text, edits), lines))
    }

    /// The space or the line end and indent that is before the key of the value here.
    fn gap_before(&self, value: usize) -> &str {
        let before = &self.text[..self.text[..value].rfind("\"input\"").unwrap_or(value)];
        Some(&before[before.trim_end().len()..])
            .filter(|gap| !gap.is_empty())
            .unwrap_or(" ")
    }
}

/// JSON on one line, as people write it.
fn spaced(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(spaced)).join(", ")),
        Value::Object(fields) => {
            let each = fields
                .iter()
                .map(|(key, value)| format!("{}: {}", Value::from(&**key), spaced(value)));
            format!("{{{}}}", Vec::from_iter(each).join(", "))
        }
        _ => value.to_string(),
    }
}
