//! Running one command line.

mod launch;
mod pipeline;
mod probe;
mod rights;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use super::budget::Capture;
use super::cancel::{Cancel, Stop, Watch};
use super::plan::Planner;
use super::policy::Policy;
use super::report::{Ending, Outcome};
use super::syntax;
use super::workspace::{Visible, Workspace, WorkspaceError};
pub(super) use launch::{Launcher, Streams};
use protocol::Backend;
use rights::Rights;
use sandbox::{Grant, Sandbox};

/// Runs lines in one workspace under one policy, from any number of threads.
pub struct Executor {
    pub sandbox: Sandbox,
    pub policy: Policy,
    pub workspace: Workspace,
    /// For each command.
    pub timeout: Duration,
    /// The standin binary, which gh stages run.
    pub binary: PathBuf,
    system: OnceLock<Vec<Grant>>,
}

impl Executor {
    pub fn new(sandbox: Sandbox, policy: Policy, workspace: Workspace, timeout: Duration) -> Self {
        // Unlike its path, this stays valid when the binary is replaced under a server.
        let binary = "/proc/self/exe".into();
        Executor { sandbox, policy, workspace, timeout, binary, system: OnceLock::new() }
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
        self.workspace.visible(self.workspace.repository()?.as_ref(), &self.policy)
    }

    fn try_run(
        &self,
        command: &str,
        gh: &(dyn Backend + Sync),
        watch: &Watch,
        mut captures: Option<&mut [Capture; 2]>,
    ) -> Result<Ending, Ending> {
        let line = syntax::parse(command)?;
        let repository = self.workspace.repository()?;
        let mut planner = Planner::new(&self.policy, &self.workspace, repository.as_ref());
        let plan = planner.plan(&line)?;
        let visible = self.workspace.visible(repository.as_ref(), &self.policy)?;
        let mut run = || -> Result<Ending, Stop> {
            let rights = Rights::new(self, &visible, repository.as_ref())?;
            let launcher = Launcher::new(self, &planner, rights, &plan.folder, gh, watch, captures.is_none())?;
            let ending = pipeline::run(&launcher, &plan.pipeline, captures.as_deref_mut())?;
            match &plan.fallback {
                Some(fallback) if ending.outcome == Outcome::Failed => {
                    let after = pipeline::run(&launcher, std::slice::from_ref(fallback), captures.as_deref_mut())?;
                    Ok(Ending { message: ending.message, ..after })
                }
                _ => Ok(ending),
            }
        };
        run().map_err(|stop| self.stopped(stop))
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
