//! The agent's shell tool: the executor joined to a world, with its users, rights and audit log.

mod args;
mod backend;
mod cache;
mod command;
mod definition;
mod toolbox;
mod typed;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use args::ToolArgs;
pub use backend::{Direct, hides_a_secret};
pub use command::command_lines;
pub use definition::{Definition, Format, object_schema};
use forge::world::audit::Surface;
use forge::world::{self, Choice, World};
use forge::{Call, ChangeKind, Forge, Identity, Permits, Session};
use sandbox::{Sandbox, Unavailable};
use shell::{
    Cancel, Capture, Ending, Executor, Finished, Policy, PolicyError, Report, Trust, Workspace, WorkspaceError,
};
pub use toolbox::{Answer, Step, Toolbox, Tools, instructions};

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

/// Who sends commands, and by what road.
#[derive(Clone, Debug)]
pub struct Caller {
    pub identity: Identity,
    pub surface: Surface,
}

/// Make it once, and call it from any number of threads.
pub struct Tool {
    forge: Forge,
    executor: Executor,
    read_only: bool,
    budget: usize,
    /// A user may appear several times, and is then held to every list.
    change_limits: Vec<(String, Vec<ChangeKind>)>,
}

impl Tool {
    pub fn new(forge: Forge, args: &ToolArgs) -> Result<Self, Error> {
        let world = forge.world();
        let policy = load_policy(world, args.policy.as_deref())?;
        let folder = args.workspace.clone().map_or_else(|| world.workspace(), Ok)?;
        let workspace = Workspace::new(&folder, world.private_paths()?)?;
        workspace.repository()?;
        Ok(Tool {
            change_limits: change_limits(&policy, &forge)?,
            executor: Executor::new(sandbox()?, policy, workspace, args.timeout.unwrap_or(DEFAULT_TIMEOUT)),
            forge,
            read_only: args.read_only,
            budget: args.budget.unwrap_or(DEFAULT_BUDGET),
        })
    }

    /// Names the standin binary that gh stages run, for a program that is not standin itself.
    pub fn with_binary(mut self, path: impl Into<PathBuf>) -> Self {
        self.executor.binary = path.into();
        self
    }

    pub fn forge(&self) -> &Forge {
        &self.forge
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
        self.read_only
    }

    /// A session that can make only the changes that `--read-only` and the policy leave its user.
    pub fn session(&self, identity: Identity) -> Session {
        let permits = self.permits(&identity);
        self.forge.session(identity, permits)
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
        let session = self.session(caller.identity.clone());
        let mut ending = self.executor.run(command, &Direct::new(&session), cancel, captures.as_deref_mut());
        let first_error = || captures.filter(|_| ending.exit_code != 0)?[1].first_line();
        if hides_a_secret(self.forge.world(), command) {
            session.note_secret();
        }
        let logged = session.audit(Call {
            surface: caller.surface,
            command: command.to_owned(),
            outcome: ending.outcome,
            reason: ending.message.clone().or_else(first_error),
        });
        ending.outcome = session.outcome(ending.outcome);
        if let Err(error) = logged {
            let earlier = ending.message.map(|message| message + "; ").unwrap_or_default();
            ending.message = Some(format!("{earlier}the command is missing from the audit log: {error}"));
        }
        ending
    }

    fn permits(&self, identity: &Identity) -> Permits {
        if self.read_only {
            return Permits::READ_ONLY;
        }
        if self.change_limits.is_empty() {
            return Permits::All;
        }
        let Ok(Some(login)) = self.forge.session(identity.clone(), Permits::READ_ONLY).login() else {
            return Permits::READ_ONLY;
        };
        let limits = self.change_limits.iter().filter(|(user, _)| user.eq_ignore_ascii_case(&login));
        let common =
            |ours: Vec<ChangeKind>, theirs: Vec<_>| ours.into_iter().filter(|kind| theirs.contains(kind)).collect();
        limits.map(|(_, kinds)| kinds.clone()).reduce(common).map_or(Permits::All, Permits::Only)
    }
}

pub fn sandbox() -> Result<Sandbox, Unavailable> {
    Sandbox::new(std::env::var(ABI_VARIABLE).ok().and_then(|abi| abi.parse().ok()))
}

/// The built-in policy, then the world's, then `file`.
pub fn load_policy(world: &World, file: Option<&Path>) -> Result<Policy, PolicyError> {
    let mut policy = Policy::default();
    let own = world.policy_path();
    if own.symlink_metadata().is_ok() {
        policy.lay_over(&own, if world.choice() == Choice::Found { Trust::Found } else { Trust::Chosen })?;
    }
    if let Some(file) = file {
        policy.lay_over(file, Trust::Chosen)?;
    }
    Ok(policy)
}

fn change_limits(policy: &Policy, forge: &Forge) -> Result<Vec<(String, Vec<ChangeKind>)>, Error> {
    let limit = |(path, login, kinds): (&Path, &str, &[String])| {
        let mistake = |message| PolicyError { path: path.into(), message: format!("users.{login}: {message}") };
        // A misspelt name would leave the real user with all their rights.
        if forge.store().load()?.user(login).is_none() {
            return Err(mistake("this world has no such user".to_owned()).into());
        }
        let kinds = kinds.iter().map(|kind| kind.parse()).collect::<Result<_, _>>().map_err(mistake)?;
        Ok((login.to_owned(), kinds))
    };
    policy.change_limits().map(limit).collect()
}
