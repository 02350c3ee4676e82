//! `book`: the lessons and the manual as a web site, with the finished games in it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use course::{Game, Module};
use engine::Engine;

use super::play;
use super::tool::{self, Speed};
use crate::{game, lineup};

/// Every built book has this file.
const MARK: &str = "searchindex";

pub fn run(engine: &Engine, out: Option<&PathBuf>, port: Option<u16>) -> Result<bool> {
    if let Some(out) = out.filter(|out| out.exists()) {
        let names: Vec<_> = std::fs::read_dir(out)
            .with_context(|| format!("cannot write into {}", out.display()))?
            .flatten()
            .map(|entry| entry.file_name())
            .collect();
        let is_a_book = names
            .iter()
            .any(|name| name.to_string_lossy().starts_with(MARK));
        ensure!(
            names.is_empty() || is_a_book,
            "{} holds files that are not a book. Choose a new or an empty folder",
            out.display()
        );
    }
    let draft = engine.cache.join("book");
    if draft.exists() {
        std::fs::remove_dir_all(&draft)
            .with_context(|| format!("cannot clear {}", draft.display()))?;
    }
    match game::check_wasm_target(engine) {
        Ok(()) => {
            for module in engine
                .course
                .modules
                .iter()
                .filter(|module| engine.course.has_solution(module))
            {
                for game in module.games.iter().filter(|game| game.input.is_none()) {
                    add_game(
                        engine,
                        module,
                        game,
                        &draft.join("src/games").join(&game.name),
                    )?;
                }
            }
        }
        Err(error) => eprintln!("The book will have no games, because {error:#}\n"),
    }
    let mut book = Command::new(tool::build(engine, "book", Speed::QuickToBuild)?);
    tool::hand_over(
        book.arg(serde_json::json!({"draft": draft, "out": out, "port": port}).to_string()),
    )
}

fn add_game(engine: &Engine, module: &Module, game: &Game, folder: &Path) -> Result<()> {
    let lineup = lineup::solutions(game)?;
    let program = game::build(engine, module, &lineup.choice, lineup.stage, true)?
        .map_err(|rejection| {
            anyhow!(
                "the solution of {} does not compile:\n{}",
                game.name,
                rejection.rendered()
            )
        })?
        .file;
    let site = tool::build(engine, "site", Speed::QuickToRun)?;
    let status = Command::new(site)
        .arg(play::launch(game, lineup.stage, &program).to_string())
        .arg(folder)
        .status()?;
    ensure!(
        status.success(),
        "the page of {} could not be made",
        game.name
    );
    Ok(())
}
