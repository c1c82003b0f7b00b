//! A user's notifications: one thread for each issue or pull request of theirs in which others have acted.

use std::cmp::Reverse;

use crate::records::{Happened, Issue, Repo, RepoId, User, choice};
use crate::remarks::{Remark, Said};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Time, Tx, View, issues};

choice! {
    Reason {
        Subscribed = "subscribed", Mention = "mention", ReviewRequested = "review_requested",
        Assign = "assign", Author = "author", Comment = "comment",
    }
}

/// Its id is its issue's.
#[derive(Clone, Copy)]
pub struct Notification<'a> {
    pub repo: &'a Repo,
    pub issue: &'a Issue,
    pub reason: Reason,
    /// When someone else last did something worth telling.
    pub updated_at: Time,
    pub last_read_at: Option<Time>,
}

impl<'a> Notification<'a> {
    fn of(user: &User, repo: &'a Repo, issue: &'a Issue) -> Option<Self> {
        let login = &user.login;
        let reason = match () {
            () if issue.names_user(login) => Reason::Mention,
            () if issue.requested_reviewers.contains(login) => Reason::ReviewRequested,
            () if issue.assignees.contains(login) => Reason::Assign,
            () if issue.author == *login => Reason::Author,
            () if issue.remarks().any(|remark| remark.author == login) => Reason::Comment,
            () => repo.watchers.contains(login).then_some(Reason::Subscribed)?,
        };
        let told = issue.events.iter().filter(|event| match &event.what {
            Happened::Closed { .. } | Happened::Reopened | Happened::Merged { .. } => true,
            Happened::Assigned { assignee: them } | Happened::ReviewRequested { reviewer: them } => them == login,
            _ => false,
        });
        let acts = told
            .map(|event| (&*event.actor, event.created_at))
            .chain(issue.remarks().map(|it| (it.author, it.created_at)));
        let (own, others): (Vec<_>, Vec<_>) =
            acts.chain([(&*issue.author, issue.created_at)]).partition(|(actor, _)| actor == login);
        let updated_at = others.iter().map(|(_, time)| *time).max()?;
        // Whoever writes in a thread has read what came before.
        let own_time = own.iter().map(|(_, time)| *time).max().filter(|time| *time != updated_at);
        let last_read_at = own_time.max(user.read_threads.get(&issue.id).copied());
        (user.done_threads.get(&issue.id) < Some(&updated_at)).then_some(Self {
            repo,
            issue,
            reason,
            updated_at,
            last_read_at,
        })
    }

    pub fn is_unread(self) -> bool {
        self.last_read_at < Some(self.updated_at)
    }

    /// The latest comment, inline or not.
    pub fn latest_comment(self) -> Option<Remark<'a>> {
        self.issue
            .remarks()
            .filter(|remark| !matches!(remark.record, Said::Review(_)))
            .max_by_key(|remark| remark.created_at)
    }
}

/// Which notifications are wanted.
#[derive(Default, Hash)]
pub struct NotificationFilter {
    pub repo: Option<RepoId>,
    pub with_read: bool,
    /// Whether to leave out those that come only from watching a repository.
    pub participating: bool,
    pub after: Option<Time>,
    pub before: Option<Time>,
}

impl NotificationFilter {
    fn accepts(&self, found: &Notification) -> bool {
        (self.with_read || found.is_unread())
            && !(self.participating && found.reason == Reason::Subscribed)
            && Some(found.updated_at) > self.after
            && self.before.is_none_or(|before| found.updated_at < before)
    }
}

/// The user's notifications, the latest first.
pub fn notifications<'a>(
    view: &'a View,
    filter: &NotificationFilter,
) -> Result<impl ExactSizeIterator<Item = Result<Notification<'a>>> + use<'a>> {
    let user = view.viewer()?;
    let keys = view.remembered("notifications", filter, || -> Result<_> {
        let mut all = Vec::new();
        for repo in view.repos().filter(|repo| filter.repo.is_none_or(|id| id == repo.id)) {
            let found = repo.issues_and_pulls()?.filter_map(|issue| Notification::of(user, repo, issue));
            all.extend(found.filter(|found| filter.accepts(found)));
        }
        all.sort_by_key(|it| Reverse((it.updated_at, it.issue.id)));
        Ok(all.into_iter().map(|it| it.issue.key()).collect())
    })?;
    Ok(keys.opened(move |key| about(view, view.issue(*key)?)))
}

pub fn notification(view: &View, id: u64) -> Result<Notification<'_>> {
    view.viewer()?;
    about(view, issues::by_id(view, id)?)
}

fn about<'a>(view: &'a View, issue: &'a Issue) -> Result<Notification<'a>> {
    Notification::of(view.viewer()?, view.repo_by_id(issue.repo)?, issue).ok_or_else(Error::not_found)
}

pub struct MarkRead {
    pub threads: Vec<u64>,
    /// Later activity stays unread.
    pub until: Time,
    /// Whether they also leave the list, until there is news.
    pub is_done: bool,
}

impl Change for MarkRead {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Account, "notifications"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let login = tx.actor()?;
        let user = tx.db_mut().users.iter_mut().find(|user| user.login == login).ok_or(Error::BadCredentials)?;
        let marks = if self.is_done { &mut user.done_threads } else { &mut user.read_threads };
        marks.extend(self.threads.iter().map(|id| (*id, self.until)));
        Ok(())
    }
}
