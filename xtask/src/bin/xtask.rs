//! `cargo xtask`: the runner of the course.

fn main() -> std::process::ExitCode {
    ui::exit_code(xtask::run())
}
