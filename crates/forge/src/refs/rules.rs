//! Whether a ref may move.

use git2::ObjectType;
use indexmap::IndexSet;

use super::UpdateRef;
use crate::guards::{Move, violations};
use crate::records::{BypassMode, Repo, RepoId};
use crate::{Error, Git, RefMove, Result, Sha, Tx, View, names};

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
    /// What rulesets object to.
    Violations(Vec<String>),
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
            Refusal::Violations(objections) => violations(&objections),
            Refusal::Denied | Refusal::Clash { .. } | Refusal::Stale | Refusal::Atomic => {
                "Reference update failed".into()
            }
        })
    }
}

/// The rules that the user bypasses by moving a ref, or why it is refused.
pub type Verdict = std::result::Result<Vec<String>, Refusal>;

pub(super) fn judge(tx: &Tx, update: &UpdateRef) -> Result<Verdict> {
    let view: &View = tx;
    let repo = view.repo_by_id(update.repo)?;
    let git = view.git(repo)?;
    let before = repo.refs.get(&update.name).copied();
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
    judge_by_guards(view, repo, &Move { name: &update.name, before, after: update.target, rewrites })
}

fn judge_by_guards(view: &View, repo: &Repo, of: &Move) -> Result<Verdict> {
    let mut bypassed = IndexSet::new();
    let mut protected = Vec::new();
    let mut violated = IndexSet::new();
    for guard in view.guards(repo, of.name) {
        if let Some(veto) = guard.veto(of) {
            protected.push(veto);
            continue;
        }
        match guard.bypass() {
            Some(BypassMode::Exempt) => {}
            Some(BypassMode::Always) => bypassed.extend(guard.objections(of)?),
            _ if guard.ruleset.is_some() => violated.extend(guard.objections(of)?),
            _ => protected.extend(guard.objections(of)?),
        }
    }
    if !violated.is_empty() {
        return Ok(Err(Refusal::Violations(violated.into_iter().collect())));
    }
    Ok(if protected.is_empty() { Ok(bypassed.into_iter().collect()) } else { Err(Refusal::Protected(protected)) })
}

/// For a ref that is made or removed on the way to something else, such as a release. Only rulesets have a say there.
pub(crate) fn check_rulesets(view: &View, repo: RepoId, name: &str, after: Option<Sha>) -> Result<()> {
    let repo = view.repo_by_id(repo)?;
    match judge_by_guards(view, repo, &Move { name, before: repo.refs.get(name).copied(), after, rewrites: false })? {
        Err(refusal @ Refusal::Violations(_)) => Err(refusal.into()),
        _ => Ok(()),
    }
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
