//! The one way in. Every request, from every surface, passes [`Call::send`].
//!
//! A [`Call`] is one command line, tool call, HTTP request or run of git's helper. It fixes the
//! user, holds them to the policy, stops when it is told to, and ends as one line of the audit log.

mod backend;
mod cache;
mod call;
mod faults;
mod interruption;
mod limits;
pub mod live;

use std::path::Path;
use std::sync::Arc;

pub use backend::{Direct, hides_a_secret};
pub use call::Call;
pub use faults::effect;
use forge::world::audit::Surface;
use forge::world::{Choice, World};
use forge::{Forge, Identity, Permits};
use limits::Limits;
use shell::{Policy, PolicyError, Trust};

/// Who sends commands, and by what road.
#[derive(Clone, Debug)]
pub struct Caller {
    pub identity: Identity,
    pub surface: Surface,
}

/// One world, behind its policy. Clones share what has been loaded.
#[derive(Clone)]
pub struct Gateway {
    forge: Forge,
    /// From `--policy`. The world's own file is read for each call, so an edit binds running servers.
    given: Arc<[Limits]>,
    /// What `--policy` adds to a live world's repositories.
    given_repositories: Arc<[String]>,
    read_only: bool,
}

impl Gateway {
    pub fn new(forge: Forge) -> Self {
        Self { forge, given: Arc::default(), given_repositories: Arc::default(), read_only: false }
    }

    /// The same gateway, which also holds its calls to `policy`.
    pub fn limited_by(self, policy: &Policy, read_only: bool) -> Result<Self, PolicyError> {
        let own = self.forge.world().policy_path();
        let mut given = Limits::read(policy, &self.forge)?;
        given.retain(|limits| limits.path != own);
        let repositories = policy.repositories().filter(|(path, _)| *path != own).map(|(_, name)| name.to_owned());
        Ok(Self { given: given.into(), given_repositories: repositories.collect(), read_only, ..self })
    }

    pub fn forge(&self) -> &Forge {
        &self.forge
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// Starts a call, which the log will show as `command`.
    pub fn open(&self, caller: &Caller, command: impl Into<String>) -> Call {
        let session = self.forge.session(caller.identity.clone(), self.permits(&caller.identity));
        Call::new(session, caller.surface, command.into(), self.live_repositories())
    }

    /// The repositories that a live world may change. None for an offline world.
    pub fn live_repositories(&self) -> Option<live::Named> {
        let world = self.forge.world();
        if !world.is_live() {
            return None;
        }
        // A file that cannot be read names none.
        let policy = load_policy(world, None).unwrap_or_default();
        let own = policy.repositories().map(|(_, name)| name.to_owned());
        let first = world.live().map(|live| live.repository);
        Some(live::Named(first.into_iter().chain(own).chain(self.given_repositories.iter().cloned()).collect()))
    }

    /// Fails if the world's policy has a mistake, under which every change would be refused.
    pub fn check_policy(&self) -> Result<(), PolicyError> {
        self.own_limits().map(drop)
    }

    /// The changes that `--read-only` and the policy leave to a user. A job gets no more than whoever caused it.
    pub fn permits(&self, identity: &Identity) -> Permits {
        if self.read_only {
            return Permits::READ_ONLY;
        }
        let own = match self.own_limits() {
            Ok(own) => own,
            Err(mistake) => return Permits::Withheld(mistake.to_string()),
        };
        let files = || own.iter().chain(&*self.given);
        let defaults = if self.forge.world().is_live() { Limits::live_defaults(files) } else { Permits::All };
        if own.is_empty() && self.given.is_empty() {
            return defaults;
        }
        let login = match self.forge.session(identity.clone(), Permits::READ_ONLY).login() {
            Ok(login) => login,
            Err(error) => return Permits::Withheld(error.to_string()),
        };
        let caused_by = match identity {
            Identity::Bot(grant) => grant.caused_by(),
            _ => None,
        };
        let of_both = |limits: &Limits| [limits.of(login.as_deref()), limits.of(caused_by)];
        defaults.and(Permits::Every(files().flat_map(of_both).collect()))
    }

    fn own_limits(&self) -> Result<Vec<Limits>, PolicyError> {
        Limits::read(&load_policy(self.forge.world(), None)?, &self.forge)
    }
}

/// The built-in policy, then the world's, then `file`.
pub fn load_policy(world: &World, file: Option<&Path>) -> Result<Policy, PolicyError> {
    let mut policy = Policy::default();
    let own = world.policy_path();
    if own.symlink_metadata().is_ok() {
        policy.lay_over(&own, if world.choice() == Choice::Found { Trust::Found } else { Trust::Chosen })?;
        if world.choice() == Choice::Found && world.is_own() {
            policy.trust_found_bash();
        }
    }
    if let Some(file) = file {
        policy.lay_over(file, Trust::Chosen)?;
        if let Some((path, _)) = policy.execution().find(|(_, executes)| *executes != world.asks_to_execute()) {
            let message = "actions.execute is for a whole world, so only the world's own policy.toml can set it".into();
            return Err(PolicyError { path: path.into(), message });
        }
    }
    Ok(policy)
}
