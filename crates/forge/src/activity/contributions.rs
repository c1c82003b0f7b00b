//! What a user has contributed to the repositories that the viewer can see.

use crate::commits::HistoryFilter;
use crate::records::{Issue, Repo};
use crate::remarks::Said;
use crate::{Result, Time, View};

#[derive(Clone, Copy)]
pub struct Contribution<'a> {
    pub repo: &'a Repo,
    pub occurred_at: Time,
    pub work: Work,
    /// What was opened or reviewed.
    pub issue: Option<&'a Issue>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Commit,
    Issue,
    Pull,
    Review,
    Repository,
}

/// Oldest first. As on GitHub, commits count on default branches outside forks, and the reviews of
/// one pull request count once.
pub fn contributions<'a>(view: &'a View, login: &str) -> Result<Vec<Contribution<'a>>> {
    let mut all = Vec::new();
    for repo in view.repos() {
        let mut add = |occurred_at, work, issue| all.push(Contribution { repo, occurred_at, work, issue });
        if repo.owner() == login {
            add(repo.created_at, Work::Repository, None);
        }
        if let Some(tip) = repo.branch(&repo.default_branch).filter(|_| repo.parent.is_none()) {
            for &sha in view
                .history(repo, tip, &HistoryFilter { authors: Some(vec![login]), ..HistoryFilter::default() }, None)?
                .iter()
            {
                add(Time(view.git(repo)?.commit_at(sha)?.author().when().seconds()), Work::Commit, None);
            }
        }
        for issue in repo.issues_and_pulls()? {
            if issue.author == login {
                add(issue.created_at, if issue.is_pull() { Work::Pull } else { Work::Issue }, Some(issue));
            } else if let Some(review) =
                issue.remarks().find(|it| it.author == login && matches!(it.record, Said::Review(_)))
            {
                add(review.created_at, Work::Review, Some(issue));
            }
        }
    }
    all.sort_by_key(|contribution| contribution.occurred_at);
    Ok(all)
}
