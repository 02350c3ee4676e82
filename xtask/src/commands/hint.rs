//! `hint`: a nudge, then a plan, then a near-solution.

use anyhow::{Context, Result, ensure};
use course::hints::{self, LEVELS};
use course::{Exercise, Module, files};
use engine::Engine;
use ui::{BOLD, command, paint};

use crate::progress;

pub fn run(engine: &Engine, typed: Option<&str>, level: Option<u8>) -> Result<bool> {
    ui::print(&match progress::exercise(engine, typed)? {
        Some((module, exercise)) => {
            let again = command(format!("hint {}", exercise.id));
            text(engine, module, exercise, level.map(usize::from), &again)?.1
        }
        None => format!(
            "Every required exercise passes. For any one's hints: {}\n",
            command("hint EXERCISE")
        ),
    });
    Ok(true)
}

/// The hint at this level, counted from 1, or else the one after the last that was shown, and its level.
///
/// `again` is how to ask for the next.
pub fn text(
    engine: &Engine,
    module: &Module,
    exercise: &Exercise,
    level: Option<usize>,
    again: &str,
) -> Result<(usize, String)> {
    let id = &exercise.id;
    let note = engine.cache.join("hints").join(id);
    let seen: usize = files::read(&note)
        .ok()
        .and_then(|text| text.parse().ok())
        .unwrap_or(0);
    let hints = hints::load(&engine.course, module)?;
    // A handout may keep the last one back.
    let levels = match hints.get(id) {
        Some(hints) if engine.course.is_handout() => hints.len().max(1),
        _ => LEVELS.len(),
    };
    ensure!(
        level.is_none_or(|level| level <= levels),
        "this handout has only the first {levels} hints"
    );
    let level = level.unwrap_or(seen + 1).min(levels);
    let hint = hints.get(id).and_then(|hints| hints.get(level - 1));
    let hint =
        hint.with_context(|| format!("{} has no hint {level} for {id}", hints::file(module)))?;
    files::write(&note, level.to_string())?;
    let heading = format!(
        "{id} {}: hint {level} of {}, {}",
        exercise.title,
        levels,
        LEVELS[level - 1].to_lowercase()
    );
    let more = match level < levels {
        true => format!("For more: {again}"),
        false if !engine.course.has_solution(module) => "That was the last hint.".to_owned(),
        false => format!(
            "That was the last hint. The model answer: {}",
            command(format!("solution {id}"))
        ),
    };
    Ok((
        level,
        format!(
            "{}\n\n{}\n{more}\n",
            paint(BOLD, heading),
            without_fences(hint)
        ),
    ))
}

/// Markdown with its code indented rather than fenced.
fn without_fences(markdown: &str) -> String {
    let mut in_code = false;
    let lines = markdown.lines().filter_map(|line| {
        let fence = line.trim_start().starts_with("```");
        in_code ^= fence;
        (!fence).then(|| {
            format!(
                "{}{line}\n",
                if in_code && !line.is_empty() {
                    "    "
                } else {
                    ""
                }
            )
        })
    });
    lines.collect()
}
