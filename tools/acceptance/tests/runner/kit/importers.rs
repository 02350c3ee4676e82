//! The rules by which Canvas and Moodle take a file of marks, as their source code has them.

use super::*;

/// Its header and its rows. The reader refuses a row that has another number of cells than the header.
pub fn table(text: &str) -> (Vec<String>, Vec<Vec<String>>) {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes());
    let mut rows = reader.deserialize().map(Result::unwrap);
    (rows.next().unwrap(), rows.collect())
}

/// What Canvas would give each user, by their id, for the assignment with this id, and what that is out of.
pub fn canvas(text: &str, assignment: u32) -> (BTreeMap<String, String>, f64) {
    let (header, rows) = table(text);
    assert_eq!(header[..2], ["Student", "ID"]);
    let section = header.iter().position(|cell| cell == "Section").unwrap();
    let optional = [
        "SIS User ID",
        "SIS Login ID",
        "Integration ID",
        "Root Account",
    ];
    assert!(
        header[2..section]
            .iter()
            .all(|cell| optional.contains(&&**cell))
    );
    let ending = format!(" ({assignment})");
    let column = header
        .iter()
        .position(|cell| cell.ends_with(&ending))
        .unwrap();
    assert!(column > section);
    let points = rows
        .iter()
        .position(|row| row[0].trim() == "Points Possible")
        .unwrap();
    let marks = rows[points + 1..].iter().map(|row| {
        let mark = &row[column];
        assert!(mark.is_empty() || mark == "EX" || mark.parse::<f64>().is_ok());
        (row[1].clone(), mark.clone())
    });
    (marks.collect(), rows[points][column].parse().unwrap())
}

/// The mark and the comment that Moodle would give each participant, by their number.
pub fn moodle(text: &str) -> BTreeMap<String, (f64, String)> {
    let (header, rows) = table(text);
    let at = |name: &str| header.iter().position(|cell| cell == name).unwrap();
    at("Last modified (grade)");
    let each = rows
        .iter()
        .filter(|row| !row[at("Grade")].is_empty())
        .map(|row| {
            let [mark, most] =
                ["Grade", "Maximum Grade"].map(|name| row[at(name)].parse().unwrap());
            assert!((0.0..=most).contains(&mark));
            let number = row[at("Identifier")].strip_prefix("Participant ").unwrap();
            (
                number.to_owned(),
                (mark, row[at("Feedback comments")].clone()),
            )
        });
    each.collect()
}

/// The feedback that Moodle would give each participant or group, by its number.
pub fn moodle_feedback(archive: &Path) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(File::open(archive).unwrap()).unwrap();
    let each = (0..zip.len()).map(|at| {
        let file = zip.by_index(at).unwrap();
        let name = file.name().to_owned();
        let [_, number, "assignsubmission", "file", _] = Vec::from_iter(name.splitn(5, '_'))[..]
        else {
            panic!("Moodle would pass over {name}");
        };
        (number.to_owned(), std::io::read_to_string(file).unwrap())
    });
    each.collect()
}
