//! Turning into a step's program.

use std::io::{self, PipeReader, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;

use nix::fcntl::{FcntlArg, FdFlag, fcntl};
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
                format!("/dev/fd/{}", kept_open.insert(pipe_of(text)?).as_raw_fd())
            }
        };
        command.args(self.command.iter().skip(1).map(|word| word.replace(SCRIPT, &path)));
        Err(command.current_dir(&self.folder).env("PWD", &self.folder).exec())
    }
}

/// A pipe that is full of `text`, and that the next program inherits.
fn pipe_of(text: &str) -> io::Result<PipeReader> {
    let (reader, mut writer) = io::pipe()?;
    #[cfg(target_os = "linux")]
    fcntl(&writer, FcntlArg::F_SETPIPE_SZ(text.len().try_into().unwrap_or(i32::MAX)))
        .map_err(|_| io::Error::other("A script that holds a secret must fit in a pipe; pass the secret in `env`."))?;
    writer.write_all(text.as_bytes())?;
    fcntl(&reader, FcntlArg::F_SETFD(FdFlag::empty()))?;
    Ok(reader)
}
