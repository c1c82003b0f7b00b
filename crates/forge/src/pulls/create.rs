//! Opening a pull request.

use super::{invalid, open_from};
use crate::records::{Happened, Issue, IssueKey, Kind, Repo, RepoId, State};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View, issues};

#[derive(Default)]
pub struct CreatePull {
    pub repo: RepoId,
    pub title: String,
    pub body: String,
    /// `BRANCH`, `OWNER:BRANCH` or `OWNER:REPOSITORY:BRANCH`.
    pub head: String,
    /// For a fork that the owner's name alone does not identify.
    pub head_repo: Option<RepoId>,
    pub base: String,
    pub draft: bool,
    pub maintainer_can_modify: bool,
}

impl Change for CreatePull {
    type Output = IssueKey;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::PullCreate, self.repo, "pull request"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<IssueKey> {
        let repo = tx.repo_by_id(self.repo)?;
        tx.check_job_may_approve(repo, Error::Forbidden, "create or approve")?;
        let (source, head) = self.source(tx, repo)?;
        let base = self.base.strip_prefix("refs/heads/").unwrap_or(&self.base);
        let head_sha = check_branches(tx, repo, base, source, head)?;
        let is_from_fork = source.id != repo.id;
        let record = Issue {
            repo: self.repo,
            kind: Kind::Pull,
            head: head.to_owned(),
            head_repo: is_from_fork.then_some(source.id),
            base: base.to_owned(),
            draft: self.draft,
            // Only someone who may push to the fork can let others do so.
            maintainer_can_modify: self.maintainer_can_modify && is_from_fork && tx.may(source, ChangeKind::Push, None),
            title: self.title.clone(),
            body: self.body.clone(),
            ..Issue::default()
        };
        let key = issues::open(tx, record)?;
        let head_ref = tx.issue(key)?.head_ref();
        tx.repo_mut(self.repo)?.refs.insert(head_ref, head_sha);
        take_over_links(tx, key)?;
        super::owners::ask_code_owners(tx, key)?;
        Ok(key)
    }
}

impl CreatePull {
    /// The repository that has the head branch, and the branch's name.
    fn source<'a>(&'a self, view: &'a View, repo: &'a Repo) -> Result<(&'a Repo, &'a str)> {
        let (place, branch) = self.head.rsplit_once(':').unwrap_or(("", &self.head));
        let branch = branch.strip_prefix("refs/heads/").unwrap_or(branch);
        let (owner, name) = place.split_once([':', '/']).unwrap_or((place, ""));
        let is_named = |fork: &&Repo| match self.head_repo {
            Some(id) => fork.id == id,
            None => {
                place.is_empty()
                    || fork.owner().eq_ignore_ascii_case(owner)
                        && (name.is_empty() || fork.name().eq_ignore_ascii_case(name))
            }
        };
        let mut network = std::iter::once(repo).chain(view.repos().filter(|fork| fork.store == repo.store));
        let source = network.find(is_named).ok_or_else(|| not_a_branch("head", &self.base, &self.head))?;
        Ok((source, branch))
    }
}

/// The head commit, if a pull request may lead from `head` of `source` to `base` of `repo`.
pub(super) fn check_branches(view: &View, repo: &Repo, base: &str, source: &Repo, head: &str) -> Result<Sha> {
    let base_sha = repo.branch(base).ok_or_else(|| not_a_branch("base", base, head))?;
    let head_sha = source.branch(head).ok_or_else(|| not_a_branch("head", base, head))?;
    if open_from(view, source, head)?.iter().any(|pull| pull.repo == repo.id && pull.base == base) {
        return Err(invalid("", format!("A pull request already exists for {}:{head}.", source.owner())));
    }
    let (base, head) = match source.id == repo.id {
        true => (base.to_owned(), head.to_owned()),
        false => (format!("{}:{base}", repo.owner()), format!("{}:{head}", source.owner())),
    };
    match view.git(repo)?.common_ancestor(base_sha, head_sha)? {
        None => Err(invalid("", format!("The {head} branch has no history in common with {base}"))),
        Some(ancestor) if ancestor == head_sha => Err(invalid("", format!("No commits between {base} and {head}"))),
        Some(_) => Ok(head_sha),
    }
}

fn not_a_branch(field: &'static str, base: &str, head: &str) -> Error {
    let which = if field == "head" { "Head" } else { "Base" };
    let message = format!(
        "Head sha can't be blank, Base sha can't be blank, No commits between {base} and {head}, {which} ref must be a branch"
    );
    Error::invalid("PullRequest", field, "invalid", message)
}

/// Issues that were linked to the head branch are now linked to its pull request.
fn take_over_links(tx: &mut Tx, key: IssueKey) -> Result<()> {
    let pull = tx.pull(key)?;
    if !tx.may(pull.repo, ChangeKind::IssueLink, None) {
        return Ok(());
    }
    let branch = pull.head.clone();
    let source = pull.head_repo_id();
    let mut linked = Vec::new();
    for entry in pull.repo.issues.entries().filter(|entry| entry.brief().state == State::Open) {
        let issue = entry.load()?;
        if let Some(index) = issue.linked_branches.iter().position(|link| link.name == branch && link.repo == source) {
            linked.push((issue.key(), index));
        }
    }
    for (issue, index) in linked {
        tx.issue_mut(key)?.linked_issues.push(issue);
        let record = tx.issue_mut(issue)?;
        let trace = Happened::CrossReferenced { source: key };
        record.linked_branches.remove(index);
        if !record.events.iter().any(|event| event.what == trace) {
            tx.add_event(issue, trace)?;
        }
    }
    Ok(())
}
