//! Handing a transaction's events to the hooks and workflows that listen for them.

use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

use serde_json::Value;

use super::runs::Reported;
use super::{Audience, Event, Occurrence, Scope};
use crate::records::Db;
use crate::{Result, Tx, ci, hooks};

/// GitHub has no events for the tags of a push that moves more than this.
const MOST_TAGS: usize = 3;

/// The events of a transaction that have not been published yet.
pub(crate) struct Outbox {
    waiting: Vec<Payload>,
    runs: Reported,
}

/// An event's payload, which costs nothing until someone asks for it.
pub(crate) struct Payload {
    pub of: Occurrence,
    /// The records to describe, if not those that the transaction leaves.
    state: Option<Arc<Db>>,
}

impl Outbox {
    pub fn new(db: &Db) -> Self {
        Self { waiting: Vec::new(), runs: Reported::of(db) }
    }
}

impl Tx<'_> {
    /// Yields an event. Its payload describes the records as the transaction leaves them.
    pub(crate) fn emit(&mut self, scope: impl Into<Scope>, event: Event) -> Result<()> {
        self.post(scope.into(), event, None)
    }

    /// Yields an event whose payload describes the records as they are now, before one is removed.
    pub(crate) fn emit_before_removal(&mut self, scope: impl Into<Scope>, event: Event) -> Result<()> {
        self.post(scope.into(), event, Some(Arc::clone(&self.db)))
    }

    fn post(&mut self, scope: Scope, event: Event, state: Option<Arc<Db>>) -> Result<()> {
        let payload = Payload { state, ..Payload::now(self, scope, event)? };
        self.outbox.waiting.push(payload);
        Ok(())
    }
}

impl Payload {
    /// For an event by the transaction's user.
    pub fn now(tx: &Tx, scope: Scope, event: Event) -> Result<Self> {
        Ok(Self { of: Occurrence { scope, sender: tx.actor()?, event }, state: None })
    }

    pub fn state<'a>(&'a self, tx: &'a Tx) -> &'a Arc<Db> {
        self.state.as_ref().unwrap_or(&tx.db)
    }

    pub fn render(&self, tx: &Tx, audience: Audience) -> Result<Value> {
        let db = self.state(tx);
        let repos = [self.of.scope.repo(), self.of.event.other_repo()].into_iter().flatten();
        let stores = repos.filter_map(|id| db.repo(id)).map(|repo| repo.store).collect();
        let view = tx.as_witness(Arc::clone(db), stores)?;
        (tx.session().forge().render())(tx.session(), view, &self.of, audience)
    }
}

impl Scope {
    pub fn repo(&self) -> Option<u64> {
        match self {
            Self::Repo(id) => Some(*id),
            Self::Org(_) | Self::App(_) => None,
        }
    }
}

impl Event {
    /// A repository that the payload shows beside the event's own and its forks.
    fn other_repo(&self) -> Option<u64> {
        match self {
            Self::Issue(_, super::IssueAction::Transferred(other) | super::IssueAction::Arrived(other)) => {
                Some(other.repo)
            }
            _ => None,
        }
    }
}

/// Publishes the waiting events, then those that follow from them, as a merge follows from a run.
pub(crate) fn publish(tx: &mut Tx) -> Result<()> {
    loop {
        let db = Arc::clone(&tx.db);
        let mut batch = without_many_tags(mem::take(&mut tx.outbox.waiting));
        batch.extend(tx.outbox.runs.news(&db).into_iter().map(|of| Payload { of, state: None }));
        drop(db);
        if batch.is_empty() {
            return Ok(());
        }
        let mut started = Vec::new();
        for payload in batch {
            tx.budget().check()?;
            hooks::notify(tx, &payload)?;
            tx.on_behalf_of(payload.of.sender.clone(), |tx| crate::checks::request_suites(tx, &payload.of))?;
            started.extend(tx.on_behalf_of(payload.of.sender.clone(), |tx| ci::queue_runs(tx, &payload))?);
        }
        // All are queued first, so that the first to pass is not taken for all of a commit's checks.
        for run in started {
            run.settle(tx)?;
        }
    }
}

fn without_many_tags(mut batch: Vec<Payload>) -> Vec<Payload> {
    fn tag(payload: &Payload) -> Option<&str> {
        payload.of.event.moved_ref()?.strip_prefix("refs/tags/")
    }
    if batch.iter().filter_map(tag).collect::<HashSet<_>>().len() > MOST_TAGS {
        batch.retain(|payload| tag(payload).is_none());
    }
    batch
}
