//! Branches that are made to work on an issue.

use crate::records::{Issue, IssueKey, LinkedBranch, RepoId};
use crate::refs::UpdateRef;
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View};

/// Creates a branch and links it. Returns the link's id.
pub struct LinkBranch {
    pub issue: IssueKey,
    pub repo: RepoId,
    /// By default the issue's number and title.
    pub name: Option<String>,
    pub start: Sha,
}

impl Change for LinkBranch {
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueLink, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let repo = tx.repo_by_id(self.repo)?;
        let issue = tx.issue(self.issue)?;
        let target = Some(Sha(tx.git(repo)?.commit_at(self.start)?.id()));
        let name = self.name.filter(|name| !name.is_empty()).unwrap_or_else(|| {
            let stem = branch_name(issue);
            let mut count = 0;
            let mut name = stem.clone();
            while repo.branch(&name).is_some() {
                count += 1;
                name = format!("{stem}-{count}");
            }
            name
        });
        if repo.branch(&name).is_some() {
            return Err(Error::Unprocessable(format!("A branch named {name} already exists")));
        }
        tx.apply(UpdateRef { repo: self.repo, name: format!("refs/heads/{name}"), target, force: false })?;
        let id = tx.new_id();
        tx.issue_mut(self.issue)?.linked_branches.push(LinkedBranch { name, id, repo: self.repo });
        Ok(id)
    }
}

fn branch_name(issue: &Issue) -> String {
    let title: String = issue.title.to_lowercase().chars().filter(|c| !"'’".contains(*c)).take(50).collect();
    let words =
        title.split(|character: char| !character.is_alphanumeric() && character != '_').filter(|word| !word.is_empty());
    words.fold(issue.number.to_string(), |name, word| name + "-" + word)
}

/// Takes the link away and leaves the branch.
pub struct UnlinkBranch {
    pub issue: IssueKey,
    pub id: u64,
}

impl Change for UnlinkBranch {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::IssueLink, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let branches = &mut tx.issue_mut(self.issue)?.linked_branches;
        branches.remove(branches.iter().position(|branch| branch.id == self.id).ok_or_else(Error::not_found)?);
        Ok(())
    }
}
