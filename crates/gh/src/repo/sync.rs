//! `gh repo sync`.

use serde_json::json;

use super::named_in;
use crate::client::escape_segment;
use crate::text::quote;
use crate::{Checkout, Command, Context, Error, Json, Repo, Result};

/// Bring a branch up to date with another repository's
///
/// Without an argument the branch is the checkout's, and follows the repository that gh works on.
/// With one it is that repository's, and follows its parent.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo sync
$ gh repo sync sam/webshop --branch release-2.3")]
pub struct Args {
    #[arg(value_name = "[<destination-repository>]")]
    destination: Option<String>,
    /// The branch to update (the default branch if not given)
    #[arg(short, long, default_value = "")]
    branch: String,
    /// Throw away what the branch has of its own
    #[arg(long)]
    force: bool,
    /// The repository to follow
    #[arg(short, long, default_value = "")]
    source: String,
}

const DIVERGED: &str =
    "can't sync because there are diverging changes; use `--force` to overwrite the destination branch";

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let destination = self.destination.as_deref().filter(|name| !name.is_empty()).map(Repo::parse).transpose()?;
        let source = Some(&self.source[..]).filter(|name| !name.is_empty()).map(Repo::parse).transpose()?;
        let done = match destination {
            Some(destination) => self.sync_remote(gh, &destination, source)?,
            None => self.sync_local(gh, &source.map_or_else(|| gh.local_repo(), Ok)?)?,
        };
        gh.tell(format!("{} Synced the {done}", gh.colors().success_icon()))
    }
}

impl Args {
    fn branch_in(&self, gh: &Context, repo: &Repo) -> Result<String> {
        Ok(match self.branch.as_str() {
            "" => gh.repository(repo, "defaultBranchRef{name}")?.at("defaultBranchRef").at("name").text().to_owned(),
            branch => branch.to_owned(),
        })
    }

    fn sync_local(&self, gh: &Context, source: &Repo) -> Result<String> {
        gh.require_disk()?;
        let checkout = gh.checkout()?;
        let remote = checkout
            .remote_for(source)
            .ok_or_else(|| Error::new(format!("can't find corresponding remote for {source}")))?;
        let branch = self.branch_in(gh, source)?;
        let full_name = format!("refs/heads/{branch}");
        gh.git(&["fetch", "-q", &remote.name, &full_name])?;
        if checkout.has_branch(&branch) {
            self.advance(gh, &checkout, &branch)?;
        } else {
            gh.git_output(&["branch", "--", &branch, "FETCH_HEAD"])?;
            gh.git_output(&["branch", "--set-upstream-to", &format!("{}/{branch}", remote.name), "--", &branch])?;
        }
        Ok(format!("\"{branch}\" branch from \"{source}\" to local repository"))
    }

    /// Moves a local branch to what was just fetched.
    fn advance(&self, gh: &Context, checkout: &Checkout, branch: &str) -> Result {
        let full_name = format!("refs/heads/{branch}");
        let is_behind = gh.git_output(&["merge-base", "--is-ancestor", &full_name, "FETCH_HEAD"]).is_ok();
        if !is_behind && !self.force {
            return Err(Error::new(DIVERGED));
        }
        if checkout.current_branch().is_ok_and(|current| current == branch) {
            if !gh.git_output(&["status", "--porcelain"])?.is_empty() {
                return Err(Error::new(
                    "refusing to sync due to uncommitted/untracked local changes\n\
                     tip: use `git stash --all` before retrying the sync and run `git stash pop` afterwards",
                ));
            }
            let how: &[&str] = if is_behind {
                &["merge", "--ff-only", "--quiet", "FETCH_HEAD"]
            } else {
                &["reset", "--hard", "FETCH_HEAD"]
            };
            return gh.git_output(how).map(drop);
        }
        match gh.git_output(&["for-each-ref", "--format=%(worktreepath)", &full_name])?.trim_end() {
            "" => gh.git_output(&["update-ref", &full_name, "FETCH_HEAD"]).map(drop),
            worktree if !std::path::Path::new(worktree).exists() => Err(Error::new(format!(
                "can't sync {} because stale worktree metadata still associates it with {worktree}\ntip: run `git worktree prune` and retry",
                quote(branch)
            ))),
            worktree => Err(Error::new(format!(
                "can't sync {} because it's checked out in another worktree at {worktree}\ntip: run `gh repo sync` from that worktree instead",
                quote(branch)
            ))),
        }
    }

    fn sync_remote(&self, gh: &Context, destination: &Repo, source: Option<Repo>) -> Result<String> {
        let branch = self.branch_in(gh, destination)?;
        let upstream = match gh.api().post(&destination.path("merge-upstream"), &json!({"branch": branch})) {
            Ok(merged) => merged.at("base_branch").text().to_owned(),
            Err(error) if matches!(error.status(), Some(409 | 422)) => {
                self.copy_head(gh, destination, source, &branch)?
            }
            Err(error) => return Err(error),
        };
        let name = upstream.split_once(':').map_or(&branch[..], |(_, name)| name);
        Ok(format!("\"{}:{name}\" branch from \"{upstream}\"", destination.owner))
    }

    /// For a branch that cannot take a merge from its parent. Returns the source's `OWNER:BRANCH`.
    fn copy_head(&self, gh: &Context, destination: &Repo, source: Option<Repo>, branch: &str) -> Result<String> {
        let source = match source {
            Some(source) => source,
            None => match &gh.repository(destination, "parent{name,owner{login}}")?.at("parent") {
                parent if parent.is_null() => {
                    return Err(Error::new(format!(
                        "can't determine source repository for {destination} because repository is not fork"
                    )));
                }
                parent => named_in(parent),
            },
        };
        let path = format!("git/refs/{}", escape_segment(&format!("heads/{branch}")));
        let head = gh.api().get(&source.path(&path))?.at_mut("object").at_mut("sha").take();
        match gh.api().patch(&destination.path(&path), &json!({"sha": head, "force": self.force})) {
            Err(error) if error.message.contains("Update is not a fast forward") => Err(Error::new(DIVERGED)),
            Err(error) if error.message.contains("Reference does not exist") => {
                Err(Error::new(format!("{branch} branch does not exist on {destination} repository")))
            }
            moved => moved.map(|_| format!("{}:{branch}", source.owner)),
        }
    }
}
