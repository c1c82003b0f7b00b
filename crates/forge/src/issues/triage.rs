//! An issue's or pull request's labels, assignees, milestone and type.

use crate::events::{Event, IssueAction};
use crate::labels::{CreateLabel, LabelFields};
use crate::records::{Happened, IssueKey, Repo, User};
use crate::repos::Affiliation;
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

const MOST_ASSIGNEES: usize = 10;
const MOST_LABELS: usize = 100;

/// What to do with the names that a change gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Add,
    Remove,
    Replace,
}

impl Edit {
    /// The names to add to `current`, and those to take from it.
    pub(crate) fn plan(self, current: &[String], given: Vec<String>) -> (Vec<String>, Vec<String>) {
        let leaves = |name: &&String| self != Self::Add && given.contains(name) == (self == Self::Remove);
        let removed = current.iter().filter(leaves).cloned().collect();
        let mut added = Vec::new();
        for name in given.into_iter().filter(|name| self != Self::Remove && !current.contains(name)) {
            if !added.contains(&name) {
                added.push(name);
            }
        }
        (added, removed)
    }
}

/// A label that does not exist is created.
pub struct SetLabels {
    pub issue: IssueKey,
    pub edit: Edit,
    pub names: Vec<String>,
}

impl Change for SetLabels {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueLabel, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let too_many = || {
            Error::invalid("Issue", "labels", "invalid", format!("Issues cannot have more than {MOST_LABELS} labels"))
        };
        if self.names.len() > MOST_LABELS {
            return Err(too_many());
        }
        let key = self.issue;
        let mut names = Vec::new();
        for name in self.names {
            match tx.repo_by_id(key.repo)?.label(name.trim()) {
                Some(label) => names.push(label.name.clone()),
                None if self.edit == Edit::Remove => {}
                None => {
                    let fields = LabelFields { name: Some(name), ..LabelFields::default() };
                    names.push(tx.apply(CreateLabel { repo: key.repo, fields })?);
                }
            }
        }
        let (added, removed) = self.edit.plan(&tx.issue(key)?.labels, names);
        for label in removed {
            tx.issue_mut(key)?.labels.retain(|name| *name != label);
            tx.add_event(key, Happened::Unlabeled { label })?;
        }
        for label in added {
            tx.issue_mut(key)?.labels.push(label.clone());
            tx.add_event(key, Happened::Labeled { label })?;
        }
        if tx.issue(key)?.labels.len() > MOST_LABELS { Err(too_many()) } else { Ok(()) }
    }
}

pub struct SetAssignees {
    pub issue: IssueKey,
    pub edit: Edit,
    pub logins: Vec<String>,
}

impl Change for SetAssignees {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueAssign, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let invalid = |message| Error::invalid("Issue", "assignees", "invalid", message);
        let key = self.issue;
        let issue = tx.issue(self.issue)?;
        let spelt = |login: String| tx.db().user(&login).map_or(login, |user| user.login.clone());
        let (added, removed) = self.edit.plan(&issue.assignees, self.logins.into_iter().take(100).map(spelt).collect());
        if issue.assignees.len() + added.len() > MOST_ASSIGNEES + removed.len() {
            return Err(invalid(format!("Issues cannot have more than {MOST_ASSIGNEES} assignees")));
        }
        if let Some(login) = added.iter().find(|login| !is_assignable(tx, key, login)) {
            tx.check_not_copilot(login)?;
            return Err(invalid(format!("'{login}' cannot be assigned to this {}", key.kind.noun())));
        }
        for assignee in removed {
            tx.issue_mut(key)?.assignees.retain(|login| *login != assignee);
            tx.add_event(key, Happened::Unassigned { assignee })?;
        }
        for assignee in added {
            tx.issue_mut(key)?.assignees.push(assignee.clone());
            tx.add_event(key, Happened::Assigned { assignee })?;
        }
        Ok(())
    }
}

/// Those with a role in the repository.
pub fn assignable_users<'a>(view: &'a View, repo: &'a Repo) -> impl ExactSizeIterator<Item = &'a User> {
    view.collaborators(repo, Affiliation::All, None)
}

/// Whether `login` has a role in the repository, or has written in this conversation.
pub fn is_assignable(view: &View, key: IssueKey, login: &str) -> bool {
    let (Ok(repo), Ok(issue)) = (view.repo_by_id(key.repo), view.issue(key)) else {
        return false;
    };
    let mut writers = issue.comments.iter().map(|comment| &comment.author).chain([&issue.author]);
    view.db()
        .user(login)
        .is_some_and(|user| view.granted_role(repo, login).is_some() || writers.any(|writer| *writer == user.login))
}

pub struct SetMilestone {
    pub issue: IssueKey,
    /// The milestone's number, or none to take the issue out of its milestone.
    pub number: Option<u64>,
}

impl Change for SetMilestone {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueMilestone, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let key = self.issue;
        let repo = tx.repo_by_id(self.issue.repo)?;
        let unknown = |_| Error::invalid("Issue", "milestone", "invalid", "Milestone is invalid");
        let new = self.number.map(|number| repo.milestone_numbered(number).map_err(unknown)).transpose()?;
        let new = new.map(|milestone| milestone.title.clone());
        if tx.issue(key)?.milestone == new {
            return Ok(());
        }
        if let Some(milestone) = std::mem::replace(&mut tx.issue_mut(key)?.milestone, new.clone()) {
            tx.add_event(key, Happened::Demilestoned { milestone })?;
        }
        new.map_or(Ok(()), |milestone| tx.add_event(key, Happened::Milestoned { milestone }))
    }
}

pub struct SetType {
    pub issue: IssueKey,
    pub name: Option<String>,
}

impl Change for SetType {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueType, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let types = tx.issue_types(tx.repo_by_id(self.issue.repo)?);
        let is_issue = !tx.issue(self.issue)?.is_pull();
        let known = |name: String| {
            let found = types.iter().find(|known| is_issue && known.name.eq_ignore_ascii_case(&name));
            found
                .map(|known| known.name.clone())
                .ok_or_else(|| Error::invalid("Issue", "type", "invalid", "Type is invalid"))
        };
        let name = self.name.map(known).transpose()?;
        let old = std::mem::replace(&mut tx.issue_mut(self.issue)?.issue_type, name.clone());
        let actions = [old.clone().map(IssueAction::Untyped), name.clone().map(IssueAction::Typed)];
        for action in actions.into_iter().flatten().filter(|_| old != name) {
            tx.emit(self.issue.repo, Event::Issue(self.issue, action))?;
        }
        Ok(())
    }
}
