//! The conformance suite passes Rust's probe, and fails one that strays from the protocol.

use crate::course::Course;

#[test]
fn rusts_probe_conforms() {
    Course::fresh()
        .run("conform --time-limit 2")
        .ends(0)
        .says("0 faults in 19 checks");
}

#[cfg(unix)]
#[test]
fn a_record_that_is_lost_or_garbled_costs_its_own_job_and_shifts_no_answer() {
    let course = Course::fresh();
    // It echoes every call and says that every law held, but for what `damage` does to the fifth claim's record.
    let conform = |damage: &str| {
        let echo =
            r#"s/"memory".*"input":\{"value":(.*)\}\}$/"printed":0,"kind":"returned","value":\1}/"#;
        let hold = r#"s/"memory".*/"printed":0,"kind":"held"}/"#;
        let script = format!(r#"sed -E '{echo}; {hold}; {damage}' "$2/jobs" >> "$2/records""#);
        course.write("probe.sh", script);
        course.run("conform -- sh probe.sh").ends(1)
    };
    conform("")
        .says("✓ a law holds")
        .says("✗ a law breaks")
        .says("14 faults");
    for (damage, complaint) in [
        (r#"/"job":8,/d"#, "a record that is not about job 8"),
        (r#"/"job":8,/s/.$//"#, "a line that is no JSON object"),
        (r#"/"job":8,/s/:1,/:2,/"#, "a record whose version is not 1"),
        (r#"/"job":8,/s/held/hold/"#, "a record of no known kind"),
    ] {
        conform(damage)
            .says("✗ a law holds")
            .says(complaint)
            .says("15 faults")
            .omits("The job after it");
    }
}
