//! The options before the command: which world, and as whom.

use std::env;
use std::path::PathBuf;

use super::{Error, Result};
use crate::gateway::live;
use crate::{fixture, worker};
use forge::world::audit::{Outcome, Surface};
use forge::world::{Choice, World, tokens};
use forge::{Call, Forge, HostSession, Identity, Permits};

#[derive(clap::Args, Clone, Debug, Default)]
pub struct Globals {
    /// The world to use [default: the nearest one above this folder, else your default one]
    #[arg(long, value_name = "DIR", env = "STANDIN_WORLD", hide_env_values = true)]
    pub world: Option<PathBuf>,
    /// The user to act as [default: the owner of GH_TOKEN, else the fixture's viewer]
    #[arg(long = "as", value_name = "USER", env = "STANDIN_USER", hide_env_values = true)]
    pub user: Option<String>,
}

impl Globals {
    pub fn from_environment() -> Self {
        let world = env::var_os("STANDIN_WORLD").filter(|dir| !dir.is_empty());
        Self { world: world.map(PathBuf::from), user: env::var("STANDIN_USER").ok() }
    }

    /// The chosen world's data. The default world is made on first use.
    pub fn forge(&self) -> Result<Forge> {
        let world = World::locate(self.world.as_deref())?;
        if !world.exists() {
            let dir = world.dir().display();
            if world.choice() != Choice::Default {
                return Err(
                    Error::new(format!("there is no world in {dir}")).hint(format!("make one: standin init {dir}"))
                );
            }
            fixture::create_default(world.dir())?;
        }
        if world.is_live() {
            // The quick ways in have not done this, since offline they look up no host.
            sandbox::use_built_in_name_services();
        }
        Ok(worker::attach(Forge::new(world, api::payload), None))
    }

    /// Does the work of one of standin's own commands, and logs it as `command`.
    pub fn audited<T>(&self, command: String, work: impl FnOnce(&HostSession) -> forge::Result<T>) -> Result<T> {
        let forge = self.forge()?;
        let session = forge.session(self.identity(&forge)?, Permits::All);
        let result = work(&session);
        let reason = result.as_ref().err().map(ToString::to_string);
        let outcome = if reason.is_some() { Outcome::Failed } else { Outcome::Ok };
        session.audit(Call { surface: Surface::Standin, command, outcome, reason })?;
        Ok(result?)
    }

    pub fn identity(&self, forge: &Forge) -> Result<Identity> {
        if forge.world().is_live() {
            return self.live_identity(forge);
        }
        if let Some(login) = self.user.as_ref().filter(|login| !login.is_empty()) {
            let db = forge.store().load()?;
            return db.user(login).map(|user| Identity::User(user.login.clone())).ok_or_else(|| {
                let logins: Vec<_> = db.users.iter().take(20).map(|user| user.login.as_str()).collect();
                Error::new(format!("this world has no user {login:?}")).hint(format!("it has {}", logins.join(", ")))
            });
        }
        // A token without the prefix may be a real one, so it is left alone.
        let token = ["GH_TOKEN", "GITHUB_TOKEN"]
            .into_iter()
            .find_map(|name| env::var(name).ok().filter(|token| !token.is_empty()));
        match token.filter(|token| token.starts_with(tokens::PREFIX)) {
            Some(token) => Ok(forge.identify(&token)?),
            None => Ok(Identity::Viewer),
        }
    }

    fn live_identity(&self, forge: &Forge) -> Result<Identity> {
        match (live::token::executor(forge)?, &self.user) {
            (Identity::User(login), Some(asked)) if !asked.is_empty() && !asked.eq_ignore_ascii_case(&login) => {
                Err(Error::new(format!("in a live world the token says who the user is, and it is that of {login}"))
                    .hint("--as needs an offline world"))
            }
            (identity, _) => Ok(identity),
        }
    }
}
