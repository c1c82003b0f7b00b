//! A pull request's branch: where git would push it, and deleting it.

use super::lookup::{Pull, warn};
use crate::client::escape_segment;
use crate::{Checkout, Context, Repo, Result};

/// Where `git push` would send a local branch.
pub struct PushTarget {
    pub repo: Option<Repo>,
    pub branch: String,
}

impl PushTarget {
    pub fn of(checkout: &Checkout, branch: &str) -> Self {
        let setting = |name: &str| checkout.config(&format!("branch.{branch}.{name}"));
        let follows_upstream = matches!(checkout.config("push.default").as_deref(), Some("upstream" | "tracking"));
        let upstream = setting("merge").filter(|_| follows_upstream);
        let remote =
            setting("pushRemote").or_else(|| checkout.config("remote.pushDefault")).or_else(|| setting("remote"));
        let repo = remote.and_then(|remote| {
            if remote.contains(':') {
                Repo::parse(&remote).ok()
            } else {
                Some(checkout.remotes().into_iter().find(|known| known.name == remote)?.repo)
            }
        });
        let branch = upstream.as_deref().map_or(branch, |merge| merge.trim_start_matches("refs/heads/"));
        Self { repo, branch: branch.to_owned() }
    }

    /// How a pull request into `base` names it.
    pub fn label(&self, base: &Repo) -> String {
        match &self.repo {
            Some(repo) if repo != base => format!("{}:{}", repo.owner, self.branch),
            _ => self.branch.clone(),
        }
    }
}

/// Whether `--delete-branch` has a local branch to delete. With `--repo` it never has.
pub fn has_local_head(gh: &Context, pull: &Pull) -> bool {
    !gh.has_repo_flag() && gh.checkout().is_ok_and(|checkout| checkout.has_branch(pull.text("headRefName")))
}

/// As [`has_local_head`], but in the sandbox it says that the branch stays, and gives false.
pub fn may_delete_local_head(gh: &Context, pull: &Pull) -> Result<bool> {
    let exists = has_local_head(gh, pull);
    if exists && gh.backend.is_confined() {
        warn(gh, format!("Kept local branch {}: the sandbox cannot change the checkout", pull.text("headRefName")))?;
        return Ok(false);
    }
    Ok(exists)
}

pub fn delete_local_head(gh: &Context, pull: &Pull) -> Result {
    let branch = pull.text("headRefName");
    let deleted = gh.git_output(&["branch", "-D", "--", branch]).map(drop);
    deleted.map_err(|error| error.context(format!("failed to delete local branch {}", gh.colors().cyan(branch))))
}

/// A branch that is gone already is no failure, since a repository may delete merged ones itself.
pub fn delete_remote_head(gh: &Context, pull: &Pull) -> Result {
    let branch = pull.text("headRefName");
    match gh.api().delete(&pull.repo.path(format!("git/refs/{}", escape_segment(&format!("heads/{branch}"))))) {
        Err(error) if error.status() != Some(404) && !error.message.contains("Reference does not exist") => {
            Err(error.context(format!("failed to delete remote branch {}", gh.colors().cyan(branch))))
        }
        _ => Ok(()),
    }
}
