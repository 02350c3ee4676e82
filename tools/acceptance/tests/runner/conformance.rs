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
    // It says that every job's law held, but for what `damage` does to the fifth claim's.
    let conform = |damage: &str| {
        let script = format!(
            r#"sed -E 's/^\{{"version":1,"job":([0-9]+).*/{{"version":1,"job":\1,"printed":0,"kind":"held"}}/; {damage}' "$2/jobs" >> "$2/records""#
        );
        course.write("probe.sh", script);
        course.run("conform -- sh probe.sh").ends(1)
    };
    conform("").says("✗ so does null").omits("record");
    for (damage, complaint) in [
        (r#"/"job":8,/d"#, "a record that is not about job 8"),
        (r#"/"job":8,/s/.$//"#, "a line that is no JSON object"),
        (r#"/"job":8,/s/:1,/:2,/"#, "a record whose version is not 1"),
        (r#"/"job":8,/s/held/hold/"#, "a record of no known kind"),
    ] {
        let said = conform(damage).says("✗ a law holds").says(complaint);
        assert_eq!(said.text.matches(complaint).count(), 1, "{}", said.text);
    }
}
