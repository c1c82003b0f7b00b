//! Webhooks: who has them, which events they are sent, and their deliveries.
//!
//! Nothing here reaches a network. A transaction leaves signed requests, and the worker sends them.

mod changes;
mod deliveries;
mod signing;

pub use changes::{CreateHook, DeleteHook, EditHook, HookFields, Redeliver, Trial, TryHook};
pub use deliveries::{Outcome, Reply, Request, Summary, finish, pending, request, sweep};

use crate::events::{Audience, Event, Payload, RepoAction, Scope};
use crate::records::{Db, Hook, RepoId};
use crate::{Error, Level, Part, Result, Role, Tx, View};

/// The events that only an organisation's hooks are sent.
const OF_ORGANIZATIONS: [&str; 3] = ["membership", "organization", "team"];

/// Who has a hook.
#[derive(Clone, Debug, PartialEq)]
pub enum Owner {
    Repo(RepoId),
    /// By its login.
    Org(String),
}

impl Owner {
    /// Those whose hooks may be sent an event.
    fn concerned(db: &Db, scope: &Scope, event: &Event) -> Vec<Self> {
        let org = match scope {
            Scope::Repo(id) => db.repo(*id).map(|repo| repo.owner()),
            Scope::Org(login) => Some(login.as_str()),
        };
        let is_for_repo =
            !OF_ORGANIZATIONS.contains(&event.name()) && !matches!(event, Event::Repository(RepoAction::Created));
        let repo = scope.repo().filter(|_| is_for_repo).map(Self::Repo);
        repo.into_iter().chain(org.map(|login| Self::Org(login.to_owned()))).collect()
    }

    fn hooks<'a>(&self, db: &'a Db) -> &'a [Hook] {
        let hooks = match self {
            Self::Repo(id) => db.repo(*id).map(|repo| &repo.hooks),
            Self::Org(login) => db.org(login).map(|org| &org.hooks),
        };
        hooks.map_or(&[], Vec::as_slice)
    }

    fn hooks_mut<'a>(&self, tx: &'a mut Tx) -> Result<&'a mut Vec<Hook>> {
        Ok(match self {
            Self::Repo(id) => &mut tx.repo_mut(*id)?.hooks,
            Self::Org(login) => &mut tx.org_mut(login).ok_or_else(Error::not_found)?.hooks,
        })
    }

    /// Where the events about its own hooks happen.
    fn scope(&self) -> Scope {
        match self {
            Self::Repo(id) => Scope::Repo(*id),
            Self::Org(login) => Scope::Org(login.clone()),
        }
    }

    /// Its type and its id, as a delivery's headers give them.
    fn target(&self, db: &Db) -> (&'static str, u64) {
        match self {
            Self::Repo(id) => ("repository", *id),
            Self::Org(login) => ("organization", db.org(login).map_or(0, |org| org.id)),
        }
    }
}

impl Hook {
    fn wants(&self, event: &str) -> bool {
        !self.inactive && self.events.iter().any(|name| name == event || name == "*")
    }
}

impl View {
    /// Only an admin learns that there are any.
    pub fn hooks(&self, owner: &Owner) -> Result<&[Hook]> {
        self.viewer()?;
        let is_admin = match owner {
            Owner::Repo(id) => self.has_access(self.repo_by_id(*id)?, Role::Admin, Part::Hooks, Level::Read),
            Owner::Org(login) => {
                let org = self.org(login)?;
                self.is_owner(org) || self.bot_opens_org(org, Part::OrgHooks, Level::Read)
            }
        };
        if !is_admin && self.is_integration() {
            return Err(Error::not_for_integration());
        }
        if is_admin { Ok(owner.hooks(self.db())) } else { Err(Error::not_found()) }
    }

    pub fn hook(&self, owner: &Owner, id: u64) -> Result<&Hook> {
        self.hooks(owner)?.iter().find(|hook| hook.id == id).ok_or_else(Error::not_found)
    }
}

/// Leaves a delivery for each hook that wants the event.
pub(crate) fn notify(tx: &mut Tx, payload: &Payload) -> Result<()> {
    let (db, event) = (payload.state(tx), &payload.of.event);
    let mut receivers = Vec::new();
    for owner in Owner::concerned(db, &payload.of.scope, event) {
        let wanting = owner.hooks(db).iter().filter(|hook| hook.wants(event.name()));
        receivers.extend(wanting.map(|hook| (owner.clone(), hook.clone())));
    }
    send(tx, payload, &receivers)
}

fn send(tx: &mut Tx, payload: &Payload, receivers: &[(Owner, Hook)]) -> Result<()> {
    if receivers.is_empty() {
        return Ok(());
    }
    let text = payload.render(tx, Audience::Hook)?.to_string();
    let summary = Summary {
        guid: signing::new_guid()?,
        event: payload.of.event.name().into(),
        action: payload.of.event.action().map(str::to_owned),
        repo: payload.of.scope.repo(),
        redelivery: false,
    };
    for (owner, hook) in receivers {
        let request = signing::request(hook, owner.target(tx.db()), summary.clone(), text.clone());
        deliveries::add(tx, hook.id, &request)?;
    }
    Ok(())
}
