//! A copy of the solutions in which any function can act as its stub or as a known mistake.

use anyhow::{Context, Result, ensure};
use course::mistakes::MistakeFile;
use course::{Course, Exercise, Function, Module};
use engine::language::{self, Item, Kind};
use engine::sources::{Files, Sources};
use engine::text::splice;
use engine::{Engine, rust, stubs};

/// The environment variable that lists the switches that are on.
pub const VARIABLE: &str = "PURE_SNAKE_SWITCHES";
/// Added to each crate, with its blanks filled in. Some laws ask it a million times.
const READER: &str = r#"
fn switch_is_on(switch: usize) -> bool {
    static ON: ::std::sync::OnceLock<&[bool]> = ::std::sync::OnceLock::new();
    let on = ON.get_or_init(|| {
        let (listed, mut on) = (::std::env::var("NAME").unwrap_or_default(), vec![false; COUNT]);
        let own = listed.split(',').flat_map(str::parse::<usize>).filter(|other| other / COUNT == switch / COUNT);
        own.for_each(|other| on[other % COUNT] = true);
        on.leak()
    });
    on[switch % COUNT]
}
"#;

/// Each module numbers its switches in a range of its own, so an edit to one rebuilds no other's.
const PER_MODULE: usize = 10_000;

fn first_switch(course: &Course, module: &Module) -> usize {
    course
        .modules
        .iter()
        .take_while(|other| other.id != module.id)
        .count()
        * PER_MODULE
}

/// The switch that makes this function act as its stub.
pub fn stub_switch(course: &Course, module: &Module, function: Function) -> usize {
    let all = module.exercises.iter().flat_map(Exercise::functions);
    first_switch(course, module) + all.take_while(|other| *other != function).count()
}

/// The switch for the mistake that has this index among its module's.
pub fn mistake_switch(course: &Course, module: &Module, index: usize) -> usize {
    first_switch(course, module) + PER_MODULE / 2 + index
}

/// What the names of the files that hold a mistake's bodies begin with, as compiler errors show it.
pub fn body_file_prefix(mistake: &MistakeFile) -> String {
    format!("mistake.{}.", mistake.name)
}

/// A module's switched sources.
pub fn sources(engine: &Engine, module: &Module, mistakes: &[MistakeFile]) -> Result<Sources> {
    let (course, solution) = (&engine.course, stubs::solution(engine, module)?);
    let (mut files, mut bodies) = (Files::new(), Vec::new());
    for (index, mistake) in mistakes.iter().enumerate() {
        for (path, body) in
            wrong_bodies(engine, module, mistake).with_context(|| mistake.file.clone())?
        {
            let file = format!(
                "{}{}.rs",
                body_file_prefix(mistake),
                path.replace("::", ".")
            );
            bodies.push((path, mistake_switch(course, module, index), file.clone()));
            files.insert(file, body);
        }
    }
    for (file, text) in &solution.files {
        let (items, up) = (
            engine.language.outline(text),
            "../".repeat(file.matches('/').count()),
        );
        let here = module
            .functions()
            .filter(|(_, function)| function.file == file);
        let gates = here.filter_map(|(exercise, function)| {
            let at = language::function(&items, function.path)?
                .body
                .as_ref()?
                .start
                + 1;
            let gate = |switch: usize, code: String| {
                format!(" if crate::switch_is_on({switch}) {{ {code} }}")
            };
            let stub = gate(
                stub_switch(course, module, function),
                rust::todo(&stubs::label(exercise, function)),
            );
            let own = bodies.iter().filter(|(path, ..)| path == function.path);
            let wrong = own.map(|(_, switch, file)| {
                gate(
                    *switch,
                    format!("return include!({:?});", up.clone() + file),
                )
            });
            Some((at..at, stub + &String::from_iter(wrong)))
        });
        let gated = splice(text, gates.collect());
        files.insert(
            file.clone(),
            match file.as_str() {
                "lib.rs" => format!(
                    "#![allow(warnings)] {gated}{}",
                    READER
                        .replace("NAME", VARIABLE)
                        .replace("COUNT", &PER_MODULE.to_string())
                ),
                _ => gated,
            },
        );
    }
    Ok(Sources {
        owner: "switched".to_owned(),
        files,
        ..solution
    })
}

/// Each function's path, and its body on the lines where the mistake's own file has it.
pub fn wrong_bodies(
    engine: &Engine,
    module: &Module,
    mistake: &MistakeFile,
) -> Result<Vec<(String, String)>> {
    let items = stubs::whole_outline(engine.language, &mistake.code)?;
    let own: Vec<&str> = module
        .exercise(&mistake.exercise)
        .into_iter()
        .flat_map(Exercise::functions)
        .map(|function| function.path)
        .collect();
    let body = |item: &Item| {
        let range = item
            .body
            .clone()
            .filter(|_| own.contains(&item.path.as_str()));
        let range = range.with_context(|| {
            format!(
                "`{}` is not a function of exercise {}; move it inside one",
                item.path, mistake.exercise
            )
        })?;
        let blank_lines = "\n".repeat(mistake.code[..range.start].matches('\n').count());
        Ok((item.path.clone(), blank_lines + &mistake.code[range]))
    };
    let bodies = items
        .iter()
        .filter(|item| item.kind != Kind::Container)
        .map(body)
        .collect::<Result<Vec<_>>>()?;
    ensure!(
        !bodies.is_empty(),
        "give it a wrong version of one of {}",
        own.join(", ")
    );
    Ok(bodies)
}
