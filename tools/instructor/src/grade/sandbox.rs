//! Running a program that can see only what it is shown, with bubblewrap.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use engine::builds::Sandbox;

/// What a compiler, a linker and a program need of the system, where it has them.
const SYSTEM: [&str; 9] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/etc/alternatives",
    "/etc/ld.so.cache",
];

#[derive(Default)]
pub struct Bubblewrap {
    /// `None` if programs run as they are.
    walls: Option<Walls>,
}

struct Walls {
    program: PathBuf,
    /// Folders that lie in the system's, and must not be seen.
    masked: Vec<PathBuf>,
}

impl Bubblewrap {
    /// One that works, or else why there is none. Nothing in it sees the `secrets`, wherever they are.
    pub fn open(secrets: &[&Path]) -> Result<Bubblewrap> {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let mut programs = std::env::split_paths(&folders).map(|folder| folder.join("bwrap"));
        let program = programs
            .find(|path| path.is_file())
            .context("bubblewrap (bwrap) is not installed")?;
        let real = secrets.iter().filter_map(|path| path.canonicalize().ok());
        let masked = real
            .filter(|path| SYSTEM.iter().any(|shown| path.starts_with(shown)))
            .collect();
        let sandbox = Bubblewrap {
            walls: Some(Walls { program, masked }),
        };
        let tried = sandbox
            .command(Path::new("true"), Path::new("/"), &[], &[])
            .stdin(Stdio::null())
            .output()?;
        ensure!(
            tried.status.success(),
            "bubblewrap does not work here ({})",
            String::from_utf8_lossy(&tried.stderr).trim()
        );
        Ok(sandbox)
    }

    pub fn is_real(&self) -> bool {
        self.walls.is_some()
    }
}

impl Sandbox for Bubblewrap {
    fn command(
        &self,
        program: &Path,
        folder: &Path,
        readable: &[&Path],
        writable: &[&Path],
    ) -> Command {
        let mut command = Command::new(self.walls.as_ref().map_or(program, |walls| &walls.program));
        limit(&mut command);
        let Some(walls) = &self.walls else {
            command.current_dir(folder);
            return command;
        };
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.args([
            "--unshare-all",
            "--die-with-parent",
            "--new-session",
            "--cap-drop",
            "ALL",
        ]);
        for path in SYSTEM {
            command.args(["--ro-bind-try", path, path]);
        }
        command.args(["--proc", "/proc", "--dev", "/dev"]);
        for path in &walls.masked {
            command.arg("--tmpfs").arg(path);
        }
        for (flag, paths) in [("--ro-bind-try", readable), ("--bind", writable)] {
            for path in paths {
                command.arg(flag).args([path, path]);
            }
        }
        command.arg("--dir").arg(folder).arg("--chdir").arg(folder);
        for path in walls
            .masked
            .iter()
            .map(PathBuf::as_path)
            .chain(["/proc", "/dev", "/"].map(Path::new))
        {
            command.arg("--remount-ro").arg(path);
        }
        command.arg("--").arg(program);
        command
    }
}

/// Bounds the memory of each process, and the size of each file that it writes.
#[cfg(target_os = "linux")]
fn limit(command: &mut Command) {
    use rlimit::Resource;
    let bounds = [
        (Resource::DATA, 4 << 30),
        (Resource::FSIZE, 256 << 20),
        (Resource::CORE, 0),
    ];
    // SAFETY: between fork and exec this only makes system calls.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, move || {
            for (resource, most) in bounds {
                // It fails only where the limit is lower already.
                let _ = resource.set(most, most);
            }
            Ok(())
        });
    }
}

#[cfg(not(target_os = "linux"))]
fn limit(_: &mut Command) {}
