//! What every write has in common: it says what it intends, is checked, and is then applied.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use super::events::{self, Outbox};
use super::memo::Memo;
use super::records::{Db, Event, Happened, Issue, IssueKey, Repo, RepoId};
use super::{ChangeKind, Error, Level, Part, Result, Session, View};
use crate::bots::Reach;
use crate::world::audit::Changed;

pub trait Change: Sized {
    type Output;

    fn intent(&self, view: &View) -> Result<Intent>;

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Self::Output>;
}

/// Proof that the intent of a `C` was checked. Only [`Tx::apply`] can make one, so nothing else can
/// perform a change, and one change cannot pass its proof on to another.
pub struct Allowed<C>(PhantomData<C>);

/// What a change is about to do, and to what.
pub struct Intent {
    kind: ChangeKind,
    repo: Option<RepoId>,
    target: String,
    author: Option<String>,
    /// What a bot needs the permission to write to.
    part: Part,
    /// Where it needs that, for a change outside any repository.
    org: Option<String>,
}

impl Intent {
    /// `target` names the record for the audit log: `label bug`.
    pub fn on_repo(kind: ChangeKind, repo: RepoId, target: impl Into<String>) -> Self {
        Self { repo: Some(repo), ..Self::on_account(kind, target) }
    }

    pub fn on_issue(kind: ChangeKind, issue: &Issue) -> Self {
        let part = if kind.part() == Part::Conversations { issue.kind.into() } else { kind.part() };
        Self::on_repo(kind, issue.repo, issue.key().to_string()).written_by(&issue.author).to(part)
    }

    /// For a change outside any repository. It checks for itself who owns the account.
    pub fn on_account(kind: ChangeKind, target: impl Into<String>) -> Self {
        Self { kind, repo: None, target: target.into(), author: None, part: kind.part(), org: None }
    }

    /// For a change that writes to another part than its kind usually does.
    pub fn to(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// Opens a change outside any repository to the bots that may write to this part of `org`.
    pub fn in_org(self, org: &str, part: Part) -> Self {
        Self { org: Some(org.to_owned()), part, ..self }
    }

    pub fn written_by(self, author: &str) -> Self {
        Self { author: Some(author.to_owned()), ..self }
    }
}

/// A write in progress. It reads as a [`View`] that includes what has been applied so far.
pub struct Tx<'a> {
    view: View,
    session: &'a Session,
    changes: Vec<Changed>,
    pub(super) outbox: Outbox,
}

impl Deref for Tx<'_> {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

impl<'a> Tx<'a> {
    pub(super) fn new(view: View, session: &'a Session) -> Self {
        Self { outbox: Outbox::new(view.db()), view, session, changes: Vec::new() }
    }

    /// Publishes the events, and gives what is to be saved and logged.
    pub(super) fn finish(mut self) -> Result<(View, Vec<Changed>)> {
        events::publish(&mut self)?;
        Ok((self.view, self.changes))
    }

    pub fn apply<C: Change>(&mut self, change: C) -> Result<C::Output> {
        let intent = change.intent(self)?;
        self.authorize(&intent)?;
        self.record(intent);
        change.perform(self, Allowed(PhantomData))
    }

    /// Checks the session's permits, the user's role or the bot's permissions, and that the repository is not archived.
    pub(super) fn authorize(&self, intent: &Intent) -> Result<()> {
        let user = self.actor()?;
        let kind = intent.kind;
        self.session.permit(kind)?;
        let Some(repo) = intent.repo else {
            let org = intent.org.as_ref().and_then(|login| self.db().org(login));
            let is_opened = match intent.part {
                Part::OwnApp => self.jwt_of().is_some(),
                part => org.is_some_and(|org| self.bot_opens_org(org, part, Level::Write)),
            };
            if self.is_integration() && !is_opened {
                return Err(Error::not_for_integration());
            }
            return Ok(());
        };
        let repo = self.repo_by_id(repo)?;
        if !self.may_change(repo, kind, intent.part, intent.author.as_deref()) {
            return Err(self.denial(user, kind, kind.role()));
        }
        if repo.archived_at.is_some() && !kind.works_when_archived() {
            return Err(Error::Forbidden("Repository was archived so is read-only.".into()));
        }
        Ok(())
    }

    /// Adds to the audit entry. A change calls this for what follows from it unasked, such as
    /// an issue that a merge closes.
    pub(super) fn record(&mut self, intent: Intent) {
        let repo = intent.repo.and_then(|id| self.db().repo(id)).map(|repo| repo.full_name.clone());
        self.changes.push(Changed {
            kind: intent.kind.name().into(),
            repo: repo.unwrap_or_default(),
            target: intent.target,
        });
    }

    /// Names the latest change's target, for a record that had no number before it was made.
    pub(super) fn retarget(&mut self, target: impl ToString) {
        if let Some(change) = self.changes.last_mut() {
            change.target = target.to_string();
        }
    }

    pub(super) fn session(&self) -> &Session {
        self.session
    }

    /// The login of the user who is writing.
    pub fn actor(&self) -> Result<String> {
        self.login().map(str::to_owned).ok_or(Error::Anonymous)
    }

    /// Does `work` as `login`, for something that they asked for earlier.
    pub(super) fn on_behalf_of<T>(&mut self, login: String, work: impl FnOnce(&mut Self) -> T) -> T {
        let standing = Reach::standing(self.db(), &login);
        let reach = std::mem::replace(&mut self.view.reach, standing);
        let actor = self.view.viewer.replace(login);
        let output = work(self);
        self.view.viewer = actor;
        self.view.reach = reach;
        output
    }

    pub(super) fn reach_mut(&mut self) -> Option<&mut Reach> {
        self.view.reach.as_mut()
    }

    pub(super) fn see_all(&mut self) {
        self.view.see_all();
    }

    pub(super) fn db_mut(&mut self) -> &mut Db {
        let db = Arc::make_mut(&mut self.view.db);
        db.memo = Memo::default();
        db
    }

    pub(super) fn repo_mut(&mut self, id: RepoId) -> Result<&mut Repo> {
        self.db_mut().repo_mut(id).ok_or_else(Error::not_found)
    }

    /// The issue or pull request, marked as updated now.
    pub(super) fn issue_mut(&mut self, key: IssueKey) -> Result<&mut Issue> {
        let now = self.now();
        let issue = self.repo_mut(key.repo)?.get_mut(key.kind, key.number)?;
        issue.updated_at = now;
        Ok(issue)
    }

    /// An id that no record of any kind has had.
    pub(super) fn new_id(&mut self) -> u64 {
        let db = self.db_mut();
        db.last_id += 1;
        db.last_id
    }

    /// Adds an entry by the user to the timeline of `key`, and yields the event that goes with it.
    pub(super) fn add_event(&mut self, key: IssueKey, what: Happened) -> Result<()> {
        if let Some(event) = events::Event::of_timeline(key, &what) {
            self.emit(key.repo, event)?;
        }
        let is_closing = matches!(what, Happened::Closed { .. });
        let event = Event { id: self.new_id(), actor: self.actor()?, created_at: self.now(), what };
        self.repo_mut(key.repo)?.get_mut(key.kind, key.number)?.events.push(event);
        if is_closing { super::projects::mark_done(self, key) } else { Ok(()) }
    }
}
