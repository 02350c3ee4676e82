//! What is said after a pass: a few pointers towards the course's style.

use course::Exercise;
use engine::Engine;
use engine::language::Pointer;
use engine::sources::Sources;
use ui::fit::{Part, Spare};
use ui::{YELLOW, paint, wrap};

/// More would be a chore.
const MOST: usize = 3;

/// Those of the pointers that are into these exercises. One piece of advice is given once, with all of its places.
pub fn part(
    engine: &Engine,
    sources: &Sources,
    exercises: &[&Exercise],
    pointers: &[Pointer],
) -> Option<Part> {
    let is_theirs = |Pointer { place, .. }: &&Pointer| {
        let mut exercises = exercises.iter();
        exercises.any(|it| sources.has_line(engine.language, it, &place.file, place.line))
    };
    let mut pointers = Vec::from_iter(pointers);
    pointers.sort_by_key(|it| (&it.place.file, it.place.line));
    let mut groups: Vec<(&Pointer, usize)> = Vec::new();
    for pointer in pointers.into_iter().filter(is_theirs) {
        match groups
            .iter_mut()
            .find(|(it, _)| it.advice == pointer.advice)
        {
            Some((_, more)) => *more += 1,
            None => groups.push((pointer, 0)),
        }
    }
    let each = groups.iter().take(MOST).map(|(first, more)| {
        let more = (*more > 0).then(|| format!(", and {more} more like it"));
        let (more, advice) = (more.unwrap_or_default(), wrap(&first.advice, "    "));
        wrap(&format!("{}{more}", first.place), "  ") + &advice
    });
    let each = Vec::from_iter(each);
    let heading = wrap(
        &format!(
            "{} it passes, and could be plainer.",
            paint(YELLOW, "Style:")
        ),
        "",
    );
    let first = heading.clone() + each.first()?;
    Some(Part::new(heading + &each.concat()).or(Spare::Input, first))
}
