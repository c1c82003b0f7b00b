//! The agent's shell tool: the executor joined to a world, with its users, rights and audit log.

mod args;
mod bash;
mod command;
mod definition;
mod self_test;
mod toolbox;
mod typed;

use std::path::PathBuf;
use std::time::Duration;

pub use args::{ToolArgs, seconds};
pub use bash::Bash;
use bash::Captured;
pub use command::command_lines;
pub use definition::{Definition, Format, object_schema};
use forge::{Forge, world};
use sandbox::{Sandbox, Unavailable};
pub use self_test::BashInfo;
use shell::{Cancel, Ending, Executor, Finished, Policy, PolicyError, Report, Workspace, WorkspaceError};
pub use toolbox::{Answer, Step, Toolbox, Tools, instructions};

use crate::confine::Confinement;
use crate::desk::SavedOutput;
use crate::gateway::{Caller, Direct, Gateway, hides_a_secret, load_policy};

pub const DEFAULT_BUDGET: usize = 16 << 10;
/// Makes the sandbox use no more of Landlock than an older kernel has.
const ABI_VARIABLE: &str = "STANDIN_LANDLOCK_ABI";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sandbox(#[from] Unavailable),
    #[error(transparent)]
    Policy(#[from] PolicyError),
    #[error(transparent)]
    Workspace(#[from] WorkspaceError),
    #[error(transparent)]
    World(#[from] world::Error),
    #[error(transparent)]
    Forge(#[from] forge::Error),
}

/// Make it once, and call it from any number of threads.
pub struct Tool {
    gateway: Gateway,
    profile: Profile,
    budget: usize,
}

/// What runs a line.
pub enum Profile {
    Pipelines(Box<Executor>),
    Bash(Box<Bash>),
}

impl Tool {
    pub fn new(forge: Forge, args: &ToolArgs) -> Result<Self, Error> {
        let world = forge.world();
        let policy = load_policy(world, args.policy.as_deref())?;
        let gateway = Gateway::new(forge.clone()).limited_by(&policy, args.read_only)?;
        let profile = if args.bash {
            let confinement = Confinement::new(sandbox()?, world, &policy);
            Profile::Bash(Box::new(Bash { confinement, policy, timeout: args.timeout() }))
        } else {
            let folder = args.workspace.clone().map_or_else(|| world.workspace(), Ok)?;
            let workspace = Workspace::new(&folder, world.private_paths()?)?;
            workspace.repository()?;
            Profile::Pipelines(Box::new(Executor::new(sandbox()?, policy, workspace, args.timeout())))
        };
        Ok(Tool { gateway, profile, budget: args.budget.unwrap_or(DEFAULT_BUDGET) })
    }

    /// Names the standin binary that runs in the sandbox, for a program that is not standin itself.
    pub fn with_binary(mut self, path: impl Into<PathBuf>) -> Self {
        match &mut self.profile {
            Profile::Pipelines(executor) => executor.binary = path.into(),
            Profile::Bash(bash) => bash.confinement.binary = Some(path.into()),
        }
        self
    }

    pub fn forge(&self) -> &Forge {
        self.gateway.forge()
    }

    pub fn gateway(&self) -> &Gateway {
        &self.gateway
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn policy(&self) -> &Policy {
        match &self.profile {
            Profile::Pipelines(executor) => &executor.policy,
            Profile::Bash(bash) => &bash.policy,
        }
    }

    pub fn timeout(&self) -> Duration {
        match &self.profile {
            Profile::Pipelines(executor) => executor.timeout,
            Profile::Bash(bash) => bash.timeout,
        }
    }

    pub fn budget(&self) -> usize {
        self.budget
    }

    pub fn read_only(&self) -> bool {
        self.gateway.is_read_only()
    }

    /// Runs a batch in order, and cuts its output to the budget. It blocks until no process is left.
    /// Once cancelled, it starts no more commands and reports none of those.
    pub fn run(&self, caller: &Caller, commands: &[String], cancel: &Cancel) -> Vec<Report> {
        let mut finished = Vec::new();
        let mut saved = Vec::new();
        for command in commands.iter().take_while(|_| !cancel.is_cancelled()) {
            let mut captured = Captured::new(self.budget);
            let ending = self.audited(caller, command, cancel, Some(&mut captured));
            finished.push(Finished { command: command.clone(), ending, captures: captured.captures });
            saved.push(captured.saved);
        }
        let reports = Report::within_budget(finished, self.budget);
        // Even a short stream is cut if its share of the budget is shorter.
        for (saved, _) in saved.iter_mut().zip(&reports).filter(|(_, report)| report.truncated) {
            saved.iter_mut().for_each(SavedOutput::save);
        }
        reports
    }

    /// Runs one command straight onto this process's output and errors.
    pub fn stream(&self, caller: &Caller, command: &str, cancel: &Cancel) -> Ending {
        self.audited(caller, command, cancel, None)
    }

    fn audited(&self, caller: &Caller, command: &str, cancel: &Cancel, mut captured: Option<&mut Captured>) -> Ending {
        let call = self.gateway.open(caller, command);
        let mut ending = match &self.profile {
            Profile::Pipelines(executor) => {
                let captures = captured.as_deref_mut().map(|captured| &mut captured.captures);
                executor.run(command, &Direct::new(&call), cancel, captures)
            }
            Profile::Bash(bash) => bash.run(command, &call, cancel, captured.as_deref_mut()),
        };
        let first_error = || captured.filter(|_| ending.exit_code != 0)?.captures[1].first_line();
        if hides_a_secret(self.forge().world(), command) {
            call.session().note_secret();
        }
        // Only 1 can be an answer, as it is of grep. Any other status is an error, even if stderr went unseen.
        let is_error = ending.outcome == protocol::Outcome::Failed && ending.exit_code > 1;
        let status = || is_error.then(|| format!("exit status {}", ending.exit_code));
        let logged = call.finish(ending.outcome, ending.message.clone().or_else(first_error).or_else(status));
        ending.outcome = call.session().outcome(ending.outcome);
        if let Err(error) = logged {
            let earlier = ending.message.map(|message| message + "; ").unwrap_or_default();
            ending.message = Some(format!("{earlier}the command is missing from the audit log: {error}"));
        }
        ending
    }
}

pub fn sandbox() -> Result<Sandbox, Unavailable> {
    Sandbox::new(std::env::var(ABI_VARIABLE).ok().and_then(|abi| abi.parse().ok()))
}
