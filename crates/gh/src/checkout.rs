//! The local checkout. gh reads it with libgit2, which works in the sandbox, and changes it with git.

use std::process::{self, Stdio};

use super::{Context, Error, Remote, Repo, Result, remotes};

pub struct Checkout {
    pub git: git2::Repository,
}

impl Checkout {
    /// The value of a key of git's configuration.
    pub fn config(&self, key: &str) -> Option<String> {
        self.git.config().ok()?.get_string(key).ok()
    }

    pub fn current_branch(&self) -> Result<String> {
        let head = self.git.find_reference("HEAD")?;
        let branch = head.symbolic_target_bytes().and_then(|target| target.strip_prefix(b"refs/heads/"));
        let branch = branch.ok_or_else(|| Error::new("failed to run git: not on any branch"));
        branch
            .map(|name| String::from_utf8_lossy(name).into_owned())
            .map_err(|error| error.context("could not determine current branch"))
    }

    pub fn has_branch(&self, name: &str) -> bool {
        self.git.find_branch(name, git2::BranchType::Local).is_ok()
    }

    /// The remotes on GitHub, in gh's order of preference.
    pub fn remotes(&self) -> Vec<Remote> {
        self.git.config().map(|config| remotes::listed(&config)).unwrap_or_default()
    }

    pub fn remote_for(&self, repo: &Repo) -> Option<Remote> {
        self.remotes().into_iter().find(|remote| remote.repo == *repo)
    }

    /// The default that the user has set, else the preferred remote's repository.
    pub fn base_repo(&self) -> Option<Repo> {
        remotes::base_repo(&self.remotes())
    }
}

impl Context<'_> {
    /// The checkout that the current folder is in.
    pub fn checkout(&self) -> Result<Checkout> {
        match git2::Repository::open_from_env() {
            Ok(git) => Ok(Checkout { git }),
            Err(error) if error.code() == git2::ErrorCode::NotFound => Err(Error::new(
                "failed to run git: fatal: not a git repository (or any of the parent directories): .git\n",
            )),
            Err(error) => Err(error.into()),
        }
    }

    /// The branch that is checked out in the current folder.
    pub fn current_branch(&self) -> Result<String> {
        self.checkout().map_err(|error| error.context("could not determine current branch"))?.current_branch()
    }

    /// A git process that reaches only the world's origins. It is refused in the sandbox.
    pub fn git_command(&self, args: &[&str]) -> Result<process::Command> {
        self.require_disk()?;
        let environment = self.backend.git_environment().ok_or_else(|| Error::new("git cannot be started here"))??;
        self.out().flush()?;
        let mut git = process::Command::new("git");
        git.args(args).envs(environment);
        Ok(git)
    }

    /// Runs git on gh's own streams.
    pub fn git(&self, args: &[&str]) -> Result {
        let status = self.git_command(args)?.status().map_err(cannot_start)?;
        if status.success() { Ok(()) } else { Err(git_failure(status, b"")) }
    }

    /// Runs git silently, and returns its stdout.
    pub fn git_output(&self, args: &[&str]) -> Result<String> {
        let output = self.git_command(args)?.stdin(Stdio::null()).output().map_err(cannot_start)?;
        if output.status.success() {
            Ok(String::from_utf8_lossy(&output.stdout).into_owned())
        } else {
            Err(git_failure(output.status, &output.stderr))
        }
    }
}

fn cannot_start(error: std::io::Error) -> Error {
    Error::new(format!("unable to start git: {error}"))
}

pub fn git_failure(status: process::ExitStatus, stderr: &[u8]) -> Error {
    match stderr {
        [] => Error::new(format!("failed to run git: exit status {}", status.code().unwrap_or(-1))),
        _ => Error::new(format!("failed to run git: {}", String::from_utf8_lossy(stderr))),
    }
}
