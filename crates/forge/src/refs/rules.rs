//! Whether a ref may move.

use git2::ObjectType;

use super::UpdateRef;
use crate::records::{Protection, Repo};
use crate::{Error, Git, RefMove, Result, Sha, Tx, View, names, pulls};

/// Why a ref stays where it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// A maintainer may push to a pull request's branch, but to no other ref of the fork.
    Denied,
    /// By the policy, for a bot's permissions, or because the repository is archived.
    Forbidden(String),
    BadName(String),
    /// `refs/pull/`, which only the forge moves.
    Hidden,
    /// One of the two names is a folder of the other.
    Clash {
        name: String,
        existing: String,
    },
    MissingObject,
    NotACommit,
    DefaultBranch,
    NotFastForward,
    /// It is no longer where the pusher saw it.
    Stale,
    /// What branch protection objects to.
    Protected(Vec<String>),
    /// Another ref of an atomic push was refused.
    Atomic,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Unprocessable(match refusal {
            Refusal::Forbidden(why) => return Self::Forbidden(why),
            Refusal::BadName(name) => format!("{name} is not a valid ref name."),
            Refusal::Hidden => "refs/pull/* is read-only.".into(),
            Refusal::MissingObject => "Object does not exist".into(),
            Refusal::NotACommit => "Object is not a commit".into(),
            Refusal::DefaultBranch => "Cannot delete the default branch".into(),
            Refusal::NotFastForward => "Update is not a fast forward".into(),
            Refusal::Protected(objections) => objections.join(" "),
            Refusal::Denied | Refusal::Clash { .. } | Refusal::Stale | Refusal::Atomic => {
                "Reference update failed".into()
            }
        })
    }
}

/// The rules that an admin bypasses by moving a ref, or why it is refused.
pub type Verdict = std::result::Result<Vec<String>, Refusal>;

pub(super) fn judge(tx: &Tx, update: &UpdateRef) -> Result<Verdict> {
    let view: &View = tx;
    let repo = view.repo_by_id(update.repo)?;
    let (git, before) = (view.git(repo)?, repo.refs.get(&update.name).copied());
    if let Some(refusal) = malformed(git, repo, update) {
        return Ok(Err(refusal));
    }
    let rewrites = match (before, update.target) {
        (Some(before), Some(after)) => before != after && !is_fast_forward(git, before, after)?,
        _ => false,
    };
    if rewrites && !update.force {
        return Ok(Err(Refusal::NotFastForward));
    }
    let how = match update.target {
        None => RefMove::Delete,
        Some(_) if rewrites => RefMove::Force,
        Some(_) => RefMove::Forward,
    };
    if let Err(why) = tx.session().permit_ref(&update.name, how) {
        return Ok(Err(Refusal::Forbidden(why)));
    }
    if let Some(after) = update.target
        && let Some(why) = crate::bots::refusal_of_workflow_files(view, repo, before, after)?
    {
        return Ok(Err(Refusal::Forbidden(why)));
    }
    let branch = update.name.strip_prefix("refs/heads/");
    let (Some(branch), Some((_, rule)), Some(before)) =
        (branch, branch.and_then(|name| repo.protection_of(name)), before)
    else {
        return Ok(Ok(Vec::new()));
    };
    // These two bind admins as well.
    let protected = |objection: &str| Ok(Err(Refusal::Protected(vec![objection.into()])));
    let objections = match update.target {
        None if !rule.allow_deletions || rule.locked => {
            return protected("Cannot delete this branch");
        }
        Some(_) if rewrites && !rule.allow_force_pushes => {
            return protected("Cannot force-push to this branch");
        }
        Some(after) if after != before => objections(view, repo, branch, rule, before, after)?,
        _ => Vec::new(),
    };
    Ok(if objections.is_empty() || rule.exempts(view, repo) {
        Ok(objections)
    } else {
        Err(Refusal::Protected(objections))
    })
}

/// What no role and no setting allows.
fn malformed(git: &Git, repo: &Repo, UpdateRef { name, target, .. }: &UpdateRef) -> Option<Refusal> {
    let branch = name.strip_prefix("refs/heads/");
    if !names::is_ref(name) || name.matches('/').count() < 2 || branch == Some("HEAD") {
        return Some(Refusal::BadName(name.clone()));
    }
    if name.starts_with("refs/pull/") {
        return Some(Refusal::Hidden);
    }
    let Some(target) = target else {
        return (branch == Some(&repo.default_branch)).then_some(Refusal::DefaultBranch);
    };
    let above = folders(name).find(|folder| repo.refs.contains_key(*folder));
    let below = || repo.refs_under(&format!("{name}/")).next().map(|(rest, _)| format!("{name}/{rest}"));
    if let Some(existing) = above.map(str::to_owned).or_else(below) {
        return Some(Refusal::Clash { name: name.clone(), existing });
    }
    match git.find_object(target.0, None) {
        Err(_) => Some(Refusal::MissingObject),
        Ok(object) => (branch.is_some() && object.kind() != Some(ObjectType::Commit)).then_some(Refusal::NotACommit),
    }
}

/// `refs` and `refs/heads`, for `refs/heads/main`.
pub(super) fn folders(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices('/').map(|(end, _)| &name[..end])
}

fn is_fast_forward(git: &Git, before: Sha, after: Sha) -> Result<bool> {
    match (git.commit_at(before), git.commit_at(after)) {
        (Ok(before), Ok(after)) => git.contains(Sha(after.id()), Sha(before.id())),
        _ => Ok(false),
    }
}

fn objections(
    view: &View,
    repo: &Repo,
    branch: &str,
    rule: &Protection,
    before: Sha,
    after: Sha,
) -> Result<Vec<String>> {
    let mut objections = Vec::new();
    if rule.locked {
        objections.push("Cannot change this locked branch".into());
    }
    if rule.require_linear_history && has_merges(view.git(repo)?, before, after)? {
        objections.push("This branch must not contain merge commits.".into());
    }
    if rule.required_approvals.is_some() && !pulls::is_approved_head(view, repo, branch, after)? {
        objections.push("Changes must be made through a pull request.".into());
    }
    objections.extend(rule.unmet_checks(repo, Some(after)));
    Ok(objections)
}

fn has_merges(git: &Git, before: Sha, after: Sha) -> Result<bool> {
    let commits = git.commits_between(Some(before), after)?;
    Ok(commits.into_iter().any(|sha| git.commit_at(sha).is_ok_and(|commit| commit.parent_count() > 1)))
}
