//! What `cargo xtask` runs in `tools/`. It runs the course's own, in the same folder.

use std::path::Path;
use std::process::{Command, ExitCode};

const RUN: &str = "run --package xtask --bin xtask --no-default-features --features alias";

fn main() -> ExitCode {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let manifest = Path::new(&variable("CARGO_MANIFEST_DIR")).join("../../Cargo.toml");
    let mut cargo = Command::new(variable("CARGO"));
    cargo
        .args(RUN.split(' '))
        .arg("--manifest-path")
        .arg(manifest);
    let status = cargo.arg("--").args(std::env::args_os().skip(1)).status();
    let status = status.inspect_err(|error| eprintln!("error: cannot run cargo: {error}"));
    ExitCode::from(status.ok().and_then(|status| status.code()).unwrap_or(2) as u8)
}
