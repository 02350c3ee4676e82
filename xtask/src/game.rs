//! Building a game from the chosen sources.

use anyhow::{Result, ensure};
use course::{Module, Stage};
use engine::Engine;
use engine::builds::Builds;
use engine::language::Compiled;
use engine::rust::{self, Compiler, Main, Platform, Support};
use engine::sources::{Chain, Choice, Snapshot};
use engine::waiting::Progress;

/// Builds one stage of a game: a program for the terminal platform to talk to, or WebAssembly for a page.
pub fn build(
    engine: &Engine,
    module: &Module,
    choice: &Choice,
    stage: &Stage,
    web: bool,
) -> Result<Compiled> {
    let (platform, side, prelude, run) = match web {
        true => (Platform::Browser, "web", "", "browser::run"),
        false => (
            Platform::Terminal,
            "game",
            "edge::limit_memory!();\n\n",
            "edge::pipe::serve",
        ),
    };
    let support = Support::of(engine, &platform)?;
    let chain = Snapshot::default().chain(engine, module, choice)?;
    let (entry, places) = (&stage.entry, places(engine, &chain));
    let main = Main {
        name: &format!("{side}-{entry}"),
        glue: Some("games"),
        code: &format!("{prelude}fn main() {{\n    {run}(games::{entry}, &{places:?});\n}}\n"),
    };
    let builds = Builds::cached(engine)?;
    let _progress = Progress::new("Building the game");
    Compiler::new(&builds, &support).program(&chain, &main)
}

/// An error that says how to add the wasm target, if it is missing.
pub fn check_wasm_target(engine: &Engine) -> Result<()> {
    ensure!(
        rust::has_wasm_target(engine)?,
        "a browser needs Rust's WebAssembly target. Add it with:\n\n    rustup target add {}",
        rust::WASM
    );
    Ok(())
}

/// Each exercise function's file, first and last line, and exercise: a game says from these where it panicked.
fn places(engine: &Engine, chain: &Chain) -> Vec<(String, usize, usize, String)> {
    let mut places = Vec::new();
    for sources in chain {
        let functions = engine
            .course
            .module(&sources.module)
            .into_iter()
            .flat_map(Module::functions);
        for (exercise, function) in functions {
            places.extend(sources.find(engine.language, function).map(|(file, item)| {
                let last = item.line + item.code(&sources.files[file]).matches('\n').count();
                (sources.path(file), item.line, last, exercise.id.clone())
            }));
        }
    }
    places
}
