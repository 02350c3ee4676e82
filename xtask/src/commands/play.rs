//! `play` and `replay`: builds a game from the chosen sources, and hands it to a platform.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use course::{Course, Game, Module, Stage};
use engine::Engine;
use engine::sources::Origin;
use serde_json::{Value, json};
use ui::{command, tell};

use super::tool::{self, Speed};
use crate::game;
use crate::lineup::{self, Lineup};

pub struct Options<'a> {
    pub game: &'a str,
    pub solutions: bool,
    pub borrow: bool,
    pub stage: Option<&'a str>,
    pub web: bool,
    pub port: Option<u16>,
    pub seed: Option<u32>,
    pub record: Option<PathBuf>,
    pub input: Option<PathBuf>,
    pub only_final: bool,
    pub only_build: bool,
}

pub fn run(engine: &Engine, options: &Options) -> Result<bool> {
    let course = &engine.course;
    let (module, game) = find(course, options.game)?;
    let input = options
        .input
        .clone()
        .or_else(|| Some(course.root.join(game.input.as_ref()?)));
    check_before_building(engine, options, input.as_ref())?;
    let mut lineup = match (options.solutions, options.borrow) {
        (true, _) => lineup::solutions(game)?,
        (_, true) => lineup::borrowed(engine, module, game)?,
        _ => lineup::student(engine, module, game)?,
    };
    lineup.stage = options
        .stage
        .map_or(Ok(lineup.stage), |after| stage(game, after))?;
    if options.record.is_some() && !lineup.stage.records {
        match game.stages.iter().find(|stage| stage.records) {
            Some(stage) => bail!(
                "a recording follows the rules of {}, so --record needs the game at that stage or later",
                stage.after
            ),
            None => bail!("{} cannot be recorded", game.name),
        }
    }

    let program = match game::build(engine, module, &lineup.choice, lineup.stage, options.web)? {
        Ok(program) => program.file,
        Err(rejection) => {
            let advice = match &rejection.module {
                Some(id) => {
                    format!("{id} does not compile. Mend the first error above, or add --borrow.")
                }
                None => format!(
                    "The game cannot be built from this code. To find out why: {}",
                    command(format!("test {}", module.id))
                ),
            };
            tell(&format!("{}\n{advice}\n", rejection.rendered()));
            return Ok(false);
        }
    };
    if options.only_build {
        return Ok(ui::print(&format!("{}\n", program.display())));
    }
    let mut launch = launch(game, lineup.stage, &program);
    launch["seed"] = json!(options.seed);
    launch["record"] = json!(options.record);
    launch["input"] = json!(input);
    launch["port"] = json!(options.port);
    let mut platform = Command::new(match (options.only_final, options.web) {
        (true, _) => program,
        (_, true) => tool::build(engine, "site", Speed::QuickToRun)?,
        _ => tool::build(engine, "terminal", Speed::QuickToRun)?,
    });
    if options.borrow {
        tell(&whose(course, module, &lineup));
    }
    tool::hand_over(platform.arg(launch.to_string()))
}

/// The fields of `edge::Launch` that no flag changes.
pub fn launch(game: &Game, stage: &Stage, program: &Path) -> Value {
    json!({
        "program": program,
        "title": title(game, stage),
        "keys": game.keys,
        "note": stage.note,
        "grid": game.grid,
        "best": game.best,
    })
}

/// Refuses at once what would otherwise be refused after a long build.
fn check_before_building(
    engine: &Engine,
    options: &Options,
    input: Option<&PathBuf>,
) -> Result<()> {
    if let Some(file) = input {
        ensure!(file.is_file(), "there is no file {}", file.display());
    }
    if let Some(file) = &options.record {
        ensure!(
            !file.exists(),
            "{} already exists, and a recording never replaces a file. Choose another name",
            file.display()
        );
    }
    if options.web {
        return game::check_wasm_target(engine);
    }
    let has_terminal = std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
    ensure!(
        has_terminal || options.only_final || options.only_build,
        "a game needs a terminal, or --web"
    );
    Ok(())
}

fn find<'c>(course: &'c Course, name: &str) -> Result<(&'c Module, &'c Game)> {
    let games = course
        .modules
        .iter()
        .flat_map(|module| module.games.iter().map(move |game| (module, game)));
    games
        .clone()
        .find(|(_, game)| game.name.eq_ignore_ascii_case(name))
        .with_context(|| {
            let names: Vec<&str> = games
                .filter(|(_, game)| game.input.is_none())
                .map(|(_, game)| game.name.as_str())
                .collect();
            format!(
                "there is no game called {name:?}.{}\nThere are: {}",
                course::suggestion(name, names.iter().copied()),
                names.join(" ")
            )
        })
}

fn stage<'c>(game: &'c Game, after: &str) -> Result<&'c Stage> {
    game.stages
        .iter()
        .find(|stage| stage.after.eq_ignore_ascii_case(after))
        .with_context(|| {
            let stages: Vec<&str> = game
                .stages
                .iter()
                .map(|stage| stage.after.as_str())
                .collect();
            format!(
                "{} has no stage {after:?}. There are: {}",
                game.name,
                stages.join(" ")
            )
        })
}

fn title(game: &Game, stage: &Stage) -> String {
    match game.stages.last() {
        Some(last) if last.after != stage.after => {
            format!("{}, as far as {}", game.title, stage.after)
        }
        _ => game.title.clone(),
    }
}

fn whose(course: &Course, module: &Module, lineup: &Lineup) -> String {
    let modules = course.with_prerequisites(module);
    let own: Vec<&str> = modules
        .filter(|module| matches!(lineup.choice.origin(module), Origin::Student))
        .map(|module| module.id.as_str())
        .collect();
    match own.as_slice() {
        [] => format!(
            "None of your modules passes yet, so this is all solutions. See {}\n",
            command("status")
        ),
        own => format!(
            "Yours in this game: {}. Any others are the solutions.\n",
            own.join(", ")
        ),
    }
}
