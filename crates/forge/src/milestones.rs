//! A repository's milestones.

use super::issues::Progress;
use super::records::{Issue, Kind, Milestone, Repo, RepoId, State};
use super::{Allowed, Change, ChangeKind, Error, Intent, Result, Time, Tx, View};
use crate::events::{Changes, Event, MilestoneAction};

/// How many of the milestone's issues and pull requests are closed.
pub fn progress(repo: &Repo, milestone: &Milestone) -> Progress {
    let issues = repo.issues.in_milestone(&milestone.title);
    let pulls = repo.pulls.in_milestone(&milestone.title);
    Progress { total: issues.total + pulls.total, closed: issues.closed + pulls.closed }
}

/// What is absent stays as it is.
#[derive(Default)]
pub struct MilestoneFields {
    pub title: Option<String>,
    pub description: Option<Option<String>>,
    pub state: Option<State>,
    pub due_on: Option<Option<Time>>,
}

impl MilestoneFields {
    fn laid_over(self, mut milestone: Milestone, view: &View, repo: RepoId) -> Result<Milestone> {
        milestone.title = self.title.map_or(milestone.title, |title| title.trim().to_owned());
        milestone.description = self.description.unwrap_or(milestone.description);
        milestone.state = self.state.unwrap_or(milestone.state);
        milestone.due_on = self.due_on.unwrap_or(milestone.due_on);
        milestone.updated_at = view.now();
        milestone.closed_at = (milestone.state == State::Closed).then(|| milestone.closed_at.unwrap_or(view.now()));
        let (field, code, message) = if milestone.title.is_empty() {
            ("title", "missing_field", "Title can't be blank")
        } else if view.repo_by_id(repo)?.milestone(&milestone.title).is_some_and(|other| other.id != milestone.id) {
            ("title", "already_exists", "Title has already been taken")
        } else if milestone.state == State::Merged {
            ("state", "invalid", "State is invalid")
        } else {
            return Ok(milestone);
        };
        Err(Error::invalid("Milestone", field, code, message))
    }
}

/// Returns the milestone's number.
pub struct CreateMilestone {
    pub repo: RepoId,
    pub fields: MilestoneFields,
}

impl Change for CreateMilestone {
    type Output = u64;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(intent(self.repo, self.fields.title.as_deref().unwrap_or_default()))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let number =
            tx.repo_by_id(self.repo)?.milestones.iter().map(|milestone| milestone.number).max().unwrap_or(0) + 1;
        let blank =
            Milestone { number, id: tx.new_id(), creator: tx.actor()?, created_at: tx.now(), ..Milestone::default() };
        let milestone = self.fields.laid_over(blank, tx, self.repo)?;
        tx.repo_mut(self.repo)?.milestones.push(milestone.clone());
        tx.emit(self.repo, Event::Milestone(milestone, MilestoneAction::Created))?;
        Ok(number)
    }
}

pub struct EditMilestone {
    pub repo: RepoId,
    pub number: u64,
    /// None deletes it.
    pub fields: Option<MilestoneFields>,
}

impl Change for EditMilestone {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(intent(self.repo, &view.repo_by_id(self.repo)?.milestone_numbered(self.number)?.title))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = tx.repo_by_id(self.repo)?.milestone_numbered(self.number)?.clone();
        let new = self.fields.map(|fields| fields.laid_over(old.clone(), tx, self.repo)).transpose()?;
        let title = new.as_ref().map(|new| new.title.clone());
        let repo = tx.repo_mut(self.repo)?;
        if title.as_ref() != Some(&old.title) {
            let is_in_it = |issue: &Issue| issue.milestone.as_ref() == Some(&old.title);
            for &kind in Kind::ALL {
                repo.of_kind_mut(kind).edit_where(is_in_it, |issue| issue.milestone.clone_from(&title))?;
            }
        }
        let position =
            repo.milestones.iter().position(|milestone| milestone.id == old.id).ok_or_else(Error::not_found)?;
        repo.milestones.splice(position..=position, new.clone());
        emit_edit(tx, self.repo, old, new)
    }
}

fn emit_edit(tx: &mut Tx, repo: RepoId, old: Milestone, new: Option<Milestone>) -> Result<()> {
    let Some(new) = new else {
        return tx.emit(repo, Event::Milestone(old, MilestoneAction::Deleted));
    };
    let [was, is] = [&old, &new].map(|milestone| milestone.description.as_deref().unwrap_or_default());
    let [was_due, is_due] =
        [&old, &new].map(|milestone| milestone.due_on.map(|time| time.to_string()).unwrap_or_default());
    let changes = Changes::default()
        .with("title", &old.title, &new.title)
        .with("description", was, is)
        .with("due_on", &was_due, &is_due);
    if !changes.is_empty() {
        tx.emit(repo, Event::Milestone(new.clone(), MilestoneAction::Edited(changes)))?;
    }
    if new.state == old.state {
        return Ok(());
    }
    let action = if new.state == State::Closed { MilestoneAction::Closed } else { MilestoneAction::Opened };
    tx.emit(repo, Event::Milestone(new, action))
}

fn intent(repo: RepoId, title: &str) -> Intent {
    Intent::on_repo(ChangeKind::Milestone, repo, format!("milestone {title}"))
}
