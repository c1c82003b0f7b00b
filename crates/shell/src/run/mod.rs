//! Running one command line.

mod launch;
mod line;
mod pipeline;
mod probe;
mod prompt;
mod submodules;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::budget::Capture;
use super::cancel::{Cancel, Stop, Watch};
use super::grants::SystemGrants;
use super::plan::Planner;
use super::policy::Policy;
use super::report::{Ending, Outcome};
use super::syntax;
use super::workspace::{Visible, Workspace, WorkspaceError};
pub(super) use launch::{Launcher, Streams};
use line::Run;
use protocol::Backend;
use sandbox::Sandbox;

/// Runs lines in one workspace under one policy, from any number of threads.
pub struct Executor {
    pub sandbox: Sandbox,
    pub policy: Policy,
    pub workspace: Workspace,
    /// For each command.
    pub timeout: Duration,
    /// The standin binary, which gh stages run.
    pub binary: PathBuf,
    system: SystemGrants,
    lets_gh_prompt: AtomicBool,
}

impl Executor {
    pub fn new(sandbox: Sandbox, policy: Policy, workspace: Workspace, timeout: Duration) -> Self {
        // Unlike its path, this stays valid when the binary is replaced under a server.
        let binary = "/proc/self/exe".into();
        Executor {
            sandbox,
            policy,
            workspace,
            timeout,
            binary,
            system: SystemGrants::default(),
            lets_gh_prompt: AtomicBool::new(false),
        }
    }

    /// Runs `command`, with `gh` answering its gh stages. Without `captures` for its output and
    /// errors, it writes to this process's own. No process is left when this returns.
    pub fn run(
        &self,
        command: &str,
        gh: &(dyn Backend + Sync),
        cancel: &Cancel,
        captures: Option<&mut [Capture; 2]>,
    ) -> Ending {
        let stop_gh = || gh.stop();
        let watch = Watch::new(self.timeout, cancel, &stop_gh);
        self.try_run(command, gh, &watch, captures).unwrap_or_else(|ending| ending)
    }

    /// What is hidden in the workspace now, or why it cannot be one.
    pub fn survey(&self) -> Result<Visible, WorkspaceError> {
        self.workspace.repository()?;
        self.workspace.visible(&self.policy, &|_| true)
    }

    fn try_run(
        &self,
        command: &str,
        gh: &(dyn Backend + Sync),
        watch: &Watch,
        captures: Option<&mut [Capture; 2]>,
    ) -> Result<Ending, Ending> {
        let line = syntax::parse(command)?;
        let repository = self.workspace.repository()?;
        let repository = repository.as_ref();
        let planner = Planner::new(&self.policy, &self.workspace, repository);
        Run { executor: self, repository, planner, gh, watch }.line(line, captures)
    }

    fn stopped(&self, stop: Stop) -> Ending {
        match stop {
            Stop::TimedOut => {
                let message = format!("stopped after {} seconds: narrow the command", self.timeout.as_secs_f64());
                Ending { outcome: Outcome::TimedOut, ..Ending::failed(Ending::TIMED_OUT, message) }
            }
            Stop::Cancelled => Ending::failed(Ending::CANCELLED, "cancelled"),
            Stop::Failed(error) => Ending::failed(Ending::OWN_FAILURE, format!("cannot start the command: {error}")),
        }
    }
}

impl From<WorkspaceError> for Ending {
    fn from(error: WorkspaceError) -> Self {
        match error {
            WorkspaceError::Unreadable { .. } => Ending::failed(Ending::OWN_FAILURE, error),
            WorkspaceError::Unsafe { .. } => Ending::refused(error),
        }
    }
}
