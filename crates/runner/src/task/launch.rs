//! Turning into a step's program.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::fault::Fault;

/// What stands for the script's path in a command.
pub const SCRIPT: &str = "{0}";

#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub command: Vec<String>,
    pub script: Script,
    pub folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub enum Script {
    File(String),
    /// One that holds a secret. It is never on a disk, so not even a crash leaves it behind.
    InMemory(String),
}

impl Launch {
    /// Returns only if the program cannot start.
    pub fn replace_process(&self) -> Fault {
        let program = self.command.first().map_or("", String::as_str);
        let Err(cause) = self.execute(program);
        if cause.kind() == io::ErrorKind::NotFound && self.folder.is_dir() && matches!(program, "pwsh" | "python") {
            return Fault::Gap(format!(
                "`shell: {program}` on a machine without it; put `{program}` on standin's PATH"
            ));
        }
        Fault::Error(format!(
            "An error occurred trying to start process '{program}' with working directory '{}'. {cause}",
            self.folder.display()
        ))
    }

    fn execute(&self, program: &str) -> io::Result<std::convert::Infallible> {
        let mut command = super::command(program);
        let mut kept_open = None;
        let path = match &self.script {
            Script::File(path) => path.clone(),
            Script::InMemory(text) => {
                // Node would look for the file that the descriptor leads to.
                command.args((program == "node").then_some("--preserve-symlinks-main"));
                let file = kept_open.insert(file_in_memory()?);
                file.write_all(text.as_bytes())?;
                file.rewind()?;
                format!("/dev/fd/{}", file.as_raw_fd())
            }
        };
        command.args(self.command.iter().skip(1).map(|word| word.replace(SCRIPT, &path)));
        Err(command.current_dir(&self.folder).env("PWD", &self.folder).exec())
    }
}

#[cfg(target_os = "linux")]
fn file_in_memory() -> io::Result<File> {
    use nix::sys::memfd::{MFdFlags, memfd_create};

    Ok(memfd_create(c"script", MFdFlags::empty())?.into())
}

#[cfg(not(target_os = "linux"))]
fn file_in_memory() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}
