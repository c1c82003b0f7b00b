//! The triage that one request can ask for along with a new or edited issue or pull request.

use super::{Edit, SetAssignees, SetLabels, SetMilestone, SetType, Template};
use crate::records::IssueKey;
use crate::{ChangeKind, Result, Tx, View};

/// What is absent stays as it is.
#[derive(Default)]
pub struct Triage {
    pub labels: Option<Vec<String>>,
    pub assignees: Option<Vec<String>>,
    pub milestone: Option<Option<u64>>,
    pub issue_type: Option<Option<String>>,
}

impl Triage {
    /// Adds those of the template's labels and assignees that exist.
    pub fn follow(&mut self, template: Template, view: &View) -> Result<()> {
        let repo = view.repo_by_id(template.repo)?;
        let labels = template.labels.into_iter().filter(|name| repo.label(name).is_some());
        self.labels.get_or_insert_default().extend(labels);
        let assignees = template.assignees.into_iter().filter(|login| view.granted_role(repo, login).is_some());
        self.assignees.get_or_insert_default().extend(assignees);
        Ok(())
    }

    /// Makes one change for each part that differs, so that a part sent unchanged needs no right.
    pub fn apply(self, tx: &mut Tx, issue: IssueKey) -> Result<()> {
        let repo = tx.repo_by_id(issue.repo)?;
        let old = tx.issue(issue)?;
        let old_milestone =
            old.milestone.as_ref().and_then(|title| repo.milestone(title)).map(|milestone| milestone.number);
        let labels = self.labels.filter(|names| *names != old.labels);
        let assignees = self.assignees.filter(|logins| *logins != old.assignees);
        let milestone = self.milestone.filter(|number| *number != old_milestone);
        let issue_type = self.issue_type.filter(|name| *name != old.issue_type);

        labels.map_or(Ok(()), |names| tx.apply(SetLabels { issue, edit: Edit::Replace, names }))?;
        assignees.map_or(Ok(()), |logins| tx.apply(SetAssignees { issue, edit: Edit::Replace, logins }))?;
        milestone.map_or(Ok(()), |number| tx.apply(SetMilestone { issue, number }))?;
        issue_type.map_or(Ok(()), |name| tx.apply(SetType { issue, name }))
    }

    /// GitHub opens or edits an author's own issue, and drops the triage that they may not do.
    pub fn apply_or_drop(self, tx: &mut Tx, issue: IssueKey) -> Result<()> {
        let may_triage = tx.may(tx.repo_by_id(issue.repo)?, ChangeKind::IssueLabel, None);
        if may_triage || tx.login() != Some(&tx.issue(issue)?.author) { self.apply(tx, issue) } else { Ok(()) }
    }
}
