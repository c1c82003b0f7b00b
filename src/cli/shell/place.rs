//! The prompt's current folder. The executor keeps none, so each line is sent after a `cd`.

use std::path::{Path, PathBuf};

use shell::Executor;

/// Both are paths from the workspace's top.
#[derive(Default)]
pub struct Place {
    pub current: PathBuf,
    previous: PathBuf,
}

impl Place {
    /// The command that does what `line` means here. Like bash, it stays where a leading `cd` leads.
    pub fn command_for(&mut self, line: &str, executor: &Executor) -> String {
        let command = match line.trim() {
            "cd" | "cd ~" => ":".to_owned(),
            "cd -" => inside(&self.previous, "pwd"),
            typed if shell::is_only_cd(typed) => inside(&self.current, &format!("{typed} && :")),
            _ => inside(&self.current, line),
        };
        if let Ok(folder) = executor.folder_of(&command)
            && let Ok(folder) = folder.strip_prefix(executor.workspace.root())
            && folder != self.current
        {
            self.previous = std::mem::replace(&mut self.current, folder.into());
        }
        command
    }
}

fn inside(folder: &Path, line: &str) -> String {
    if folder.as_os_str().is_empty() {
        return line.to_owned();
    }
    // No path holds a NUL, which is all that cannot be quoted.
    format!("cd -- {} && {line}", shlex::try_quote(&folder.to_string_lossy()).unwrap_or_default())
}
