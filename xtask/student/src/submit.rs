//! `submit`: packs a student's sources, and marks that very archive.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use course::FORMAT;
use course::files::Scratch;
use course::target::{self, Selection};
use engine::Engine;
use engine::builds::Builds;
use engine::check::ModuleReport;
use engine::generated::Generated;
use engine::language::Side;
use engine::sources::Sources;
use engine::waiting::Progress;
use grader::{Grader, Kind, Load, Rules, Submission, feedback};
use parcel::{Contents, Handout, Packed, Tree};
use ui::flags::{flag, many, option};
use ui::inert;

pub fn command() -> Command {
    let submit =
        Command::new("submit").about("Check your work as the grader will, and pack it to hand in");
    Rules::augment_args(submit.args([
        Arg::new("TARGET").help("A module (M10), an exercise (10.6) or a track (core) [default: each module that you have begun]").action(ArgAction::Append),
        option("author", "ID", "Your id, as your class list has it. Repeat it for each partner")
            .action(ArgAction::Append).value_delimiter(',').required_unless_present("check"),
        option("out", "FILE", "The archive to write. An earlier submission there is replaced")
            .value_parser(value_parser!(PathBuf)).default_value("submission.zip"),
        flag("check", "Only show the marks").conflicts_with_all(["author", "out"]),
    ]))
}

pub fn run(engine: &Engine, args: &ArgMatches) -> Result<bool> {
    let (course, out) = (&engine.course, &many::<PathBuf>(args, "out")[0]);
    let (rules, packs) = (Rules::from_arg_matches(args)?, !args.get_flag("check"));
    let selections = selections(engine, &many(args, "TARGET"))?;
    let mut contents = sources(engine, &selections)?;
    let authors: Vec<String> = many::<String>(args, "author")
        .iter()
        .map(|id| id.trim().to_owned())
        .collect();
    if packs {
        ensure!(
            parcel::is_zip(out),
            "a submission is a zip archive, so its name must end in .zip"
        );
        ensure!(
            !out.exists() || is_a_submission(out),
            "{} is there already, and is not a submission. Choose another name with --out",
            out.display()
        );
        let packed = Packed {
            format: FORMAT,
            version: Handout::of(course)?.map(|handout| handout.version),
            authors: authors.clone(),
        };
        packed.check()?;
        contents.insert(
            Packed::FILE.to_owned(),
            (serde_json::to_string_pretty(&packed)? + "\n").into_bytes(),
        );
    }

    let folder = Scratch::new(&engine.scratch())?;
    let draft = folder.path().join("submission.zip");
    parcel::write_zip(&draft, &contents)?;
    let submission = Submission::read(engine, &[("submission.zip".to_owned(), draft)]);
    // It is the student's own code, so it needs no sandbox.
    let grader = Grader::new(Builds::cached(engine)?, selections, Vec::new(), rules)?;
    let progress = Progress::new("Marking");
    let graded = grader.grade(&submission, Load::Quiet)?;
    drop(progress);
    if let Some(note) = graded.notes.iter().find(|note| note.kind == Kind::Refused) {
        anyhow::bail!("the grader would refuse this, because {}", note.text);
    }
    let passes = graded.reports.iter().all(ModuleReport::passes);
    let marks = feedback::summary(
        "Without any hidden cases, the grader gives this",
        &graded,
        rules,
    );
    ui::print(&format!("{}{marks}\n", feedback::compiler_errors(&graded)));
    if let Some(report) = graded.reports.iter().find_map(ModuleReport::unfinished) {
        ui::print(&format!(
            "Not everything passes yet: {}\n",
            ui::command(format!("test {}", report.exercise.id))
        ));
    }
    if packs {
        parcel::write_zip(out, &contents)?;
        ui::print(&format!(
            "Hand in {}, by {}. Nothing has been sent.\n",
            out.display(),
            inert(&authors.join(" and "))
        ));
    }
    Ok(passes)
}

fn selections<'c>(engine: &'c Engine, typed: &[String]) -> Result<Vec<Selection<'c>>> {
    let course = &engine.course;
    if !typed.is_empty() {
        return target::resolve(course, typed);
    }
    let generated = Generated::load(course)?;
    let begun = course
        .modules
        .iter()
        .filter(|module| !generated.is_untouched(engine, module));
    let selections: Vec<_> = begun.map(Selection::whole).collect();
    Ok(match selections.is_empty() {
        true => vec![Selection::whole(&course.modules[0])],
        false => selections,
    })
}

/// The sources of these modules and of all that they build on.
fn sources(engine: &Engine, selections: &[Selection]) -> Result<Contents> {
    let mut contents = Contents::new();
    for module in selections
        .iter()
        .flat_map(|selection| engine.course.with_prerequisites(selection.module))
    {
        let sources = Sources::read(engine, module, Side::Student)?;
        contents.extend(
            sources
                .files
                .iter()
                .map(|(file, text)| (sources.path(file), text.clone().into_bytes())),
        );
    }
    Ok(contents)
}

fn is_a_submission(path: &Path) -> bool {
    path.is_file()
        && Tree::open(path).is_ok_and(|tree| tree.names().any(|name| name == Packed::FILE))
}
