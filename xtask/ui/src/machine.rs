//! Reports for programs: JSON and JUnit XML.

use anyhow::Result;
use engine::check::{ModuleReport, Totals};
use harness::{Failure, Outcome, Verdict};
use serde::Serialize;

use crate::inert;

#[derive(Serialize)]
struct Document<'r> {
    format: u64,
    language: &'r str,
    totals: Totals,
    cases: Vec<Row<'r>>,
}

#[derive(Serialize)]
struct Row<'r> {
    module: &'r str,
    exercise: &'r str,
    name: &'r str,
    outcome: Outcome,
    message: Option<String>,
    mistake: Option<&'r str>,
    explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'r str>,
}

fn rows<'r>(report: &'r ModuleReport) -> impl Iterator<Item = Row<'r>> {
    report.exercises.iter().flat_map(|exercise| {
        exercise.verdicts.iter().map(|verdict: &Verdict| Row {
            module: &report.module.name,
            exercise: &exercise.exercise.id,
            name: &verdict.name,
            outcome: verdict.outcome(),
            message: verdict.message(),
            mistake: verdict
                .failure()
                .and_then(|failure| failure.mistake.as_ref())
                .map(|mistake| mistake.name.as_str()),
            explanation: verdict.failure().and_then(Failure::explanation),
            output: verdict
                .printed
                .as_ref()
                .map(|printed| printed.text.as_str()),
        })
    })
}

pub fn json(language: &str, reports: &[ModuleReport]) -> Result<String> {
    let document = Document {
        format: course::FORMAT,
        language,
        totals: Totals::of(reports.iter().flat_map(ModuleReport::verdicts)),
        cases: reports.iter().flat_map(rows).collect(),
    };
    Ok(serde_json::to_string_pretty(&document)? + "\n")
}

/// One suite a module. A case that is to do or blocked is skipped, with the reason.
pub fn junit(reports: &[ModuleReport]) -> String {
    // The format has `skipped` on a suite, but not on the root.
    let counts = |verdicts: Vec<&Verdict>| {
        let seconds: f64 = verdicts.iter().map(|verdict| verdict.seconds).sum();
        let totals = Totals::of(verdicts);
        let (all, failed) = (totals.all(), totals.failed);
        (
            format!(r#"tests="{all}" failures="{failed}" errors="0" time="{seconds:.3}""#),
            totals.todo + totals.blocked,
        )
    };
    let (all, _) = counts(reports.iter().flat_map(ModuleReport::verdicts).collect());
    let mut xml = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {all}>\n");
    for report in reports {
        let (name, (counts, skipped)) = (
            escape(&report.module.name),
            counts(report.verdicts().collect()),
        );
        xml += &format!("  <testsuite name=\"{name}\" {counts} skipped=\"{skipped}\">\n");
        for (row, verdict) in rows(report).zip(report.verdicts()) {
            let message = escape(&row.message.unwrap_or_default());
            let outcome = match row.outcome {
                Outcome::Passed => String::new(),
                Outcome::Failed => format!("<failure message=\"{message}\">{message}</failure>"),
                Outcome::Todo | Outcome::Blocked => format!("<skipped message=\"{message}\"/>"),
            };
            let output = row
                .output
                .map(|text| format!("<system-out>{}</system-out>", escape(text)))
                .unwrap_or_default();
            let class = escape(&format!("{}.{}", row.module, row.exercise));
            xml += &format!(
                "    <testcase classname=\"{class}\" name=\"{}\" time=\"{:.3}\">{outcome}{output}</testcase>\n",
                escape(row.name),
                verdict.seconds
            );
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

/// Text that is safe in an attribute or an element. XML has no way to write most control characters.
fn escape(text: &str) -> String {
    let entities = [
        ('&', "&amp;"),
        ('<', "&lt;"),
        ('>', "&gt;"),
        ('"', "&quot;"),
        ('\n', "&#10;"),
    ];
    entities
        .into_iter()
        .fold(inert(text), |text, (raw, entity)| text.replace(raw, entity))
}
