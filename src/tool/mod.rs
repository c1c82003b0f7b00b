//! The agent's shell tool: the executor joined to a world, with its users, rights and audit log.

mod args;
mod command;
mod definition;
mod toolbox;
mod typed;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use args::ToolArgs;
pub use command::command_lines;
pub use definition::{Definition, Format, object_schema};
use forge::{Forge, world};
use sandbox::{Sandbox, Unavailable};
use shell::{Cancel, Capture, Ending, Executor, Finished, PolicyError, Report, Workspace, WorkspaceError};
pub use toolbox::{Answer, Step, Toolbox, Tools, instructions};

use crate::gateway::{Caller, Direct, Gateway, hides_a_secret, load_policy};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const DEFAULT_BUDGET: usize = 16 << 10;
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
    executor: Executor,
    budget: usize,
}

impl Tool {
    pub fn new(forge: Forge, args: &ToolArgs) -> Result<Self, Error> {
        let world = forge.world();
        let policy = load_policy(world, args.policy.as_deref())?;
        let folder = args.workspace.clone().map_or_else(|| world.workspace(), Ok)?;
        let workspace = Workspace::new(&folder, world.private_paths()?)?;
        workspace.repository()?;
        Ok(Tool {
            gateway: Gateway::new(forge).limited_by(&policy, args.read_only)?,
            executor: Executor::new(sandbox()?, policy, workspace, args.timeout.unwrap_or(DEFAULT_TIMEOUT)),
            budget: args.budget.unwrap_or(DEFAULT_BUDGET),
        })
    }

    /// Names the standin binary that gh stages run, for a program that is not standin itself.
    pub fn with_binary(mut self, path: impl Into<PathBuf>) -> Self {
        self.executor.binary = path.into();
        self
    }

    pub fn forge(&self) -> &Forge {
        self.gateway.forge()
    }

    pub fn gateway(&self) -> &Gateway {
        &self.gateway
    }

    pub fn executor(&self) -> &Executor {
        &self.executor
    }

    /// The names of the allowed commands, sorted.
    pub fn commands(&self) -> Vec<String> {
        self.executor.policy.commands()
    }

    pub fn workspace(&self) -> &Path {
        self.executor.workspace.root()
    }

    pub fn timeout(&self) -> Duration {
        self.executor.timeout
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
        let finished = commands.iter().take_while(|_| !cancel.is_cancelled()).map(|command| {
            let mut captures = [Capture::new(self.budget), Capture::new(self.budget)];
            let ending = self.audited(caller, command, cancel, Some(&mut captures));
            Finished { command: command.clone(), ending, captures }
        });
        Report::within_budget(finished.collect(), self.budget)
    }

    /// Runs one command straight onto this process's output and errors.
    pub fn stream(&self, caller: &Caller, command: &str, cancel: &Cancel) -> Ending {
        self.audited(caller, command, cancel, None)
    }

    fn audited(
        &self,
        caller: &Caller,
        command: &str,
        cancel: &Cancel,
        mut captures: Option<&mut [Capture; 2]>,
    ) -> Ending {
        let call = self.gateway.open(caller, command);
        let mut ending = self.executor.run(command, &Direct::new(&call), cancel, captures.as_deref_mut());
        let first_error = || captures.filter(|_| ending.exit_code != 0)?[1].first_line();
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
