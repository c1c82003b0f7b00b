//! Webhooks: who has them, which events they are sent, and their deliveries.
//!
//! Nothing here reaches a network. A transaction leaves signed requests, and the worker sends them.

mod changes;
mod deliveries;
mod signing;

use std::borrow::Cow;

use serde_json::json;

pub use changes::{CreateHook, DeleteHook, EditHook, HookFields, Redeliver, Trial, TryHook};
pub use deliveries::{Outcome, Reply, Request, Summary, finish, pending, request, sweep};

use crate::events::{Audience, Event, Payload, RepoAction, Scope};
use crate::records::{Db, Hook, RepoId};
use crate::{Error, Level, Part, Result, Role, Tx, View, apps};

/// The events that only an organisation's hooks are sent.
const OF_ORGANIZATIONS: [&str; 3] = ["membership", "organization", "team"];

/// Who has a hook.
#[derive(Clone, Debug, PartialEq)]
pub enum Owner {
    Repo(RepoId),
    /// By its login.
    Org(String),
    App(u64),
}

impl Owner {
    /// The repository and the organisation whose hooks may be sent an event.
    fn concerned(db: &Db, scope: &Scope, event: &Event) -> Vec<Self> {
        let org = match scope {
            Scope::Repo(id) => db.repo(*id).map(|repo| repo.owner()),
            Scope::Org(login) => Some(login.as_str()),
            Scope::App(_) => None,
        };
        if event.addressee().is_some() {
            return Vec::new();
        }
        let is_for_repo =
            !OF_ORGANIZATIONS.contains(&event.name()) && !matches!(event, Event::Repository(RepoAction::Created));
        let repo = scope.repo().filter(|_| is_for_repo).map(Self::Repo);
        repo.into_iter().chain(org.map(|login| Self::Org(login.to_owned()))).collect()
    }

    fn hooks<'a>(&self, db: &'a Db) -> &'a [Hook] {
        let hooks = match self {
            Self::Repo(id) => db.repo(*id).map(|repo| &repo.hooks[..]),
            Self::Org(login) => db.org(login).map(|org| &org.hooks[..]),
            Self::App(id) => db.app_by_id(*id).map(|app| app.hook.as_slice()),
        };
        hooks.unwrap_or_default()
    }

    fn hooks_mut<'a>(&self, tx: &'a mut Tx) -> Result<&'a mut Vec<Hook>> {
        Ok(match self {
            Self::Repo(id) => &mut tx.repo_mut(*id)?.hooks,
            Self::Org(login) => &mut tx.org_mut(login).ok_or_else(Error::not_found)?.hooks,
            // An App has its one hook for good.
            Self::App(_) => return Err(Error::not_found()),
        })
    }

    fn hook_mut<'a>(&self, tx: &'a mut Tx, id: u64) -> Result<&'a mut Hook> {
        let hook = match self {
            Self::App(app) => tx.db_mut().app_mut(*app)?.hook.as_mut(),
            _ => self.hooks_mut(tx)?.iter_mut().find(|hook| hook.id == id),
        };
        hook.ok_or_else(Error::not_found)
    }

    /// Where the events about its own hooks happen.
    fn scope(&self) -> Scope {
        match self {
            Self::Repo(id) => Scope::Repo(*id),
            Self::Org(login) => Scope::Org(login.clone()),
            Self::App(id) => Scope::App(*id),
        }
    }

    /// Its type and its id, as a delivery's headers give them.
    fn target(&self, db: &Db) -> (&'static str, u64) {
        match self {
            Self::Repo(id) => ("repository", *id),
            Self::Org(login) => ("organization", db.org(login).map_or(0, |org| org.id)),
            Self::App(id) => ("integration", *id),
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
            Owner::App(id) => self.jwt_of() == Some(*id),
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

struct Receiver {
    owner: Owner,
    hook: Hook,
    /// The id and the global id of the installation through which an App hears of the event.
    installation: Option<(u64, String)>,
}

impl Receiver {
    fn new(owner: &Owner, hook: &Hook) -> Self {
        Self { owner: owner.clone(), hook: hook.clone(), installation: None }
    }
}

/// Leaves a delivery for each hook that wants the event.
pub(crate) fn notify(tx: &mut Tx, payload: &Payload) -> Result<()> {
    let db = payload.state(tx);
    let event = &payload.of.event;
    let mut receivers = Vec::new();
    for owner in Owner::concerned(db, &payload.of.scope, event) {
        let wanting = owner.hooks(db).iter().filter(|hook| hook.wants(event.name()));
        receivers.extend(wanting.map(|hook| Receiver::new(&owner, hook)));
    }
    for (app, installation) in apps::listeners(db, &payload.of.scope, event) {
        let installation = installation.map(|each| (each.id, each.node_id()));
        let active = app.hook.as_ref().filter(|hook| !hook.inactive);
        receivers.extend(active.map(|hook| Receiver { installation, ..Receiver::new(&Owner::App(app.id), hook) }));
    }
    send(tx, payload, &receivers)
}

fn send(tx: &mut Tx, payload: &Payload, receivers: &[Receiver]) -> Result<()> {
    if receivers.is_empty() {
        return Ok(());
    }
    let rendered = payload.render(tx, Audience::Hook)?;
    let summary = Summary {
        guid: signing::new_guid()?,
        event: payload.of.event.name().into(),
        action: payload.of.event.action().map(str::to_owned),
        repo: payload.of.scope.repo(),
        installation: None,
        redelivery: false,
    };
    for Receiver { owner, hook, installation } in receivers {
        let mut own = Cow::Borrowed(&rendered);
        if let Some((id, node_id)) = installation {
            own.to_mut()["installation"] = json!({ "id": id, "node_id": node_id });
        }
        let summary = Summary { installation: own["installation"]["id"].as_u64(), ..summary.clone() };
        let request = signing::request(hook, owner.target(tx.db()), summary, own.to_string());
        deliveries::add(tx, hook.id, &request)?;
    }
    Ok(())
}
