//! What a repository or an organisation allows of GitHub Actions.

use super::{Db, Repo, RepoId, choice, record};

choice! { TokenDefault { Read = "read", Write = "write" } }

record! {
    ActionsPolicy {
        optional {
            /// No workflow starts.
            disabled: bool,
            /// For an organisation: the ids of the only repositories in which workflows start.
            only_repositories: Option<Vec<RepoId>>,
            /// What a job's token may do if its workflow does not say. A repository follows its organisation
            /// by default, and cannot exceed what that has set.
            token_default: Option<TokenDefault>,
            /// Whether a job's token may open and approve pull requests. It is inherited in the same way.
            token_approves: Option<bool>,
        }
    }
}

impl Db {
    pub fn runs_workflows(&self, repo: &Repo) -> bool {
        !repo.actions.disabled && self.org_lets_run(repo)
    }

    pub(crate) fn org_lets_run(&self, repo: &Repo) -> bool {
        self.org(repo.owner()).is_none_or(|org| {
            !org.actions.disabled && org.actions.only_repositories.as_ref().is_none_or(|ids| ids.contains(&repo.id))
        })
    }

    pub fn token_default(&self, repo: &Repo) -> TokenDefault {
        let writes = self.allows(repo, |policy| policy.token_default.map(|default| default == TokenDefault::Write));
        if writes { TokenDefault::Write } else { TokenDefault::Read }
    }

    pub fn token_approves(&self, repo: &Repo) -> bool {
        self.allows(repo, |policy| policy.token_approves)
    }

    /// Whether the repository or its organisation has turned a setting on, and neither has turned it off.
    fn allows(&self, repo: &Repo, setting: impl Fn(&ActionsPolicy) -> Option<bool>) -> bool {
        let said = [setting(&repo.actions), self.org(repo.owner()).and_then(|org| setting(&org.actions))];
        said.contains(&Some(true)) && !said.contains(&Some(false))
    }
}
