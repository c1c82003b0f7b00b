//! The code owners of a pull request's files: asking them, and waiting for them.

use indexmap::IndexSet;

use super::Pull;
use super::follow::stored_pull;
use crate::records::{Happened, IssueKey, ReviewState};
use crate::{Result, Tx};

impl Pull<'_> {
    /// The owners of each changed file that has any but the author, by the base branch's CODEOWNERS.
    fn owners_by_file(&self) -> Result<IndexSet<Vec<String>>> {
        let Some((base, head)) = self.ends() else {
            return Ok(IndexSet::new());
        };
        let Some(file) = self.view.code_owners(self.repo, base)? else {
            return Ok(IndexSet::new());
        };
        let git = self.git()?;
        let paths = git.changed_paths(git.common_ancestor(base, head)?, head)?;
        let others = |path: &String| file.of(path).iter().filter(|owner| **owner != self.author).cloned().collect();
        Ok(paths.iter().map(others).filter(|owners: &Vec<String>| !owners.is_empty()).collect())
    }

    /// Logins, and teams as `ORG/SLUG`.
    pub fn code_owners(&self) -> Result<IndexSet<String>> {
        Ok(self.owners_by_file()?.into_iter().flatten().collect())
    }

    /// The owners of the files that none of them has approved.
    pub(super) fn awaited_owners(&self) -> Result<Vec<String>> {
        let mut approvals = self.opinions();
        approvals.retain(|review| review.state == ReviewState::Approved);
        let approves = |owner: &String| approvals.iter().any(|review| self.view.db().is_asked(owner, &review.author));
        let unapproved = self.owners_by_file()?.into_iter().filter(|owners| !owners.iter().any(approves));
        Ok(unapproved.flatten().collect::<IndexSet<_>>().into_iter().collect())
    }
}

/// Asks those who have never been asked and have not reviewed, unless it is a draft.
pub(super) fn ask_code_owners(tx: &mut Tx, key: IssueKey) -> Result<()> {
    let pull = stored_pull(tx, key)?;
    if pull.draft {
        return Ok(());
    }
    let mut owners = pull.code_owners()?;
    owners.retain(|owner| {
        let request = Happened::ReviewRequested { reviewer: owner.clone() };
        !pull.events.iter().any(|event| event.what == request)
            && !pull.requested_reviewers.contains(owner)
            && !pull.opinions().iter().any(|review| review.author == *owner)
    });
    for reviewer in owners {
        tx.issue_mut(key)?.requested_reviewers.push(reviewer.clone());
        tx.add_event(key, Happened::ReviewRequested { reviewer })?;
    }
    Ok(())
}
