//! Merging a pull request, and what a merge brings about.

use indexmap::IndexSet;

use super::edit::{Ending, change_base, end};
use super::{Pull, open_from, open_in};
use crate::git::Person;
use crate::guards::violations;
use crate::records::{Issue, IssueKey, MergeMethod, Settings};
use crate::refs::move_ref;
use crate::{Allowed, Change, ChangeKind, Error, Guard, Intent, Result, Sha, Tx, View, issues};

#[derive(Clone, Debug, Default)]
pub struct MergeOptions {
    pub method: MergeMethod,
    pub title: Option<String>,
    pub message: Option<String>,
    pub author_email: Option<String>,
    /// The SHA that the head must have.
    pub expected_head: Option<String>,
}

pub struct MergePull {
    pub key: IssueKey,
    pub options: MergeOptions,
}

impl Change for MergePull {
    /// The new tip of the base, if there is git behind the pull request.
    type Output = Option<Sha>;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullMerge, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Option<Sha>> {
        let commit = tx.pull(self.key)?.prepare_merge(&self.options)?;
        land(tx, self.key, commit)?;
        Ok(commit)
    }
}

impl Settings {
    pub fn allows(&self, method: MergeMethod) -> bool {
        match method {
            MergeMethod::Merge => self.allow_merge_commit,
            MergeMethod::Squash => self.allow_squash_merge,
            MergeMethod::Rebase => self.allow_rebase_merge,
        }
    }
}

impl Pull<'_> {
    /// What a merge and an auto-merge both ask of their options.
    pub(super) fn check_options(&self, options: &MergeOptions) -> Result<()> {
        if !self.is_at(options.expected_head.as_deref()) {
            return Err(Error::Conflict("Head branch was modified. Review and try the merge again.".into()));
        }
        if !self.repo.settings.allows(options.method) || !self.guards().iter().all(|guard| guard.allows(options.method))
        {
            let kind = match options.method {
                MergeMethod::Merge => "Merge commits",
                MergeMethod::Squash => "Squash merges",
                MergeMethod::Rebase => "Rebase merges",
            };
            return Err(Error::NotAllowed(format!("{kind} are not allowed on this repository.")));
        }
        let user = self.view.viewer()?;
        let is_own = |email: &String| self.view.db().user_by_email(email).is_some_and(|owner| owner.id == user.id);
        match options.author_email.as_ref().is_none_or(is_own) {
            true => Ok(()),
            false => Err(Error::Unprocessable("Invalid email address".into())),
        }
    }

    pub(super) fn is_at(&self, expected_head: Option<&str>) -> bool {
        expected_head.is_none_or(|expected| expected.parse() == Ok(self.head_or_zeros()))
    }

    /// Checks every rule and writes the commits, but changes no record.
    pub(super) fn prepare_merge(&self, options: &MergeOptions) -> Result<Option<Sha>> {
        if !self.is_open() || self.ends().is_some() && self.try_merge()?.is_none() {
            return Err(refuse("Pull Request is not mergeable"));
        }
        if self.draft {
            return Err(refuse("Pull Request is still a draft"));
        }
        self.check_options(options)?;
        self.obey_guards(|guard| self.objections_of(guard))?;
        let Some((base, head)) = self.ends() else {
            return Ok(None);
        };
        let tip = self.write_merge(options, base, head)?;
        // Branch protection has had its say on merge commits with the method.
        self.obey_guards(|guard| guard.ruleset.map_or(Ok(Vec::new()), |_| guard.against_commits(Some(base), tip)))?;
        Ok(Some(tip))
    }

    /// Fails with the objections of the guards that the user may not bypass.
    fn obey_guards(&self, objections_of: impl Fn(&Guard) -> Result<Vec<String>>) -> Result<()> {
        let mut objections = IndexSet::new();
        let mut is_of_ruleset = false;
        for guard in self.guards().iter().filter(|guard| guard.bypass().is_none()) {
            let own = objections_of(guard)?;
            is_of_ruleset |= guard.ruleset.is_some() && !own.is_empty();
            objections.extend(own);
        }
        let objections = Vec::from_iter(objections);
        if objections.is_empty() {
            return Ok(());
        }
        Err(Error::NotAllowed(if is_of_ruleset { violations(&objections) } else { objections.join(" ") }))
    }

    fn write_merge(&self, options: &MergeOptions, base: Sha, head: Sha) -> Result<Sha> {
        let git = self.git()?;
        let now = self.view.now();
        let method = options.method;
        let mut author = Person::user(self.view.viewer()?, now);
        if method == MergeMethod::Rebase {
            return self.rebase(git, base, &author)?.ok_or_else(|| refuse("This branch can't be rebased"));
        }
        if method == MergeMethod::Squash && self.view.login() != Some(&self.author) {
            author = Person::user(self.view.user(&self.author)?, now);
        } else if let Some(email) = &options.author_email {
            author.email.clone_from(email);
        }
        let title = options
            .title
            .clone()
            .filter(|title| !title.trim().is_empty())
            .map_or_else(|| self.merge_title(method), Ok)?;
        let body = options.message.clone().map_or_else(|| self.merge_message(method), Ok)?;
        let tree = git.merge_tree(base, head)?.ok_or_else(|| refuse("Pull Request is not mergeable"))?;
        let parents = if method == MergeMethod::Merge { &[base, head][..] } else { &[base] };
        git.write_commit(tree, parents, format!("{title}\n\n{body}").trim_end(), &author, &Person::github(now))
    }
}

fn refuse(reason: &str) -> Error {
    Error::NotAllowed(reason.into())
}

/// Moves the base to a prepared `commit`.
pub(super) fn land(tx: &mut Tx, key: IssueKey, commit: Option<Sha>) -> Result<()> {
    let pull = tx.pull(key)?;
    let base = format!("refs/heads/{}", pull.base);
    let before = pull.base_sha();
    // First, so that issues name the pull request as their closer rather than a commit.
    conclude(tx, key, before, commit)?;
    if commit.is_some() {
        move_ref(tx, key.repo, &base, commit)?;
    }
    delete_merged_branch(tx, key)
}

/// Marks the pull request as merged and closes the issues that it fixes.
pub(super) fn conclude(tx: &mut Tx, key: IssueKey, base: Option<Sha>, commit: Option<Sha>) -> Result<()> {
    let pull = tx.pull(key)?;
    let fixed = if pull.base == pull.repo.default_branch { pull.closing_issues() } else { Vec::new() };
    end(tx, key, Ending::Merged(commit), base)?;
    fixed.into_iter().try_for_each(|issue| close_fixed(tx, issue, Some(key), None).map(drop))
}

/// Closes an open issue for a pull request or a commit, if the user may; says whether it did.
pub(crate) fn close_fixed(tx: &mut Tx, key: IssueKey, closer: Option<IssueKey>, commit: Option<Sha>) -> Result<bool> {
    let repo = tx.repo_by_id(key.repo)?;
    let issue = tx.issue(key)?;
    if !issue.is_open() || repo.archived_at.is_some() || !tx.may(repo, ChangeKind::IssueClose, Some(&issue.author)) {
        return Ok(false);
    }
    tx.record(Intent::on_issue(ChangeKind::IssueClose, issue));
    issues::close(tx, key, None, closer, commit)?;
    Ok(true)
}

/// Where the repository asks for it. Pull requests into the branch go to the merged one's base.
fn delete_merged_branch(tx: &mut Tx, key: IssueKey) -> Result<()> {
    let pull = tx.pull(key)?;
    let repo = pull.repo;
    let head = pull.head.clone();
    let base = pull.base.clone();
    let is_kept =
        head == repo.default_branch || tx.branch_guards(repo, &head).iter().any(|guard| !guard.asks.allow_deletions);
    if !repo.settings.delete_branch_on_merge
        || pull.is_from_fork()
        || is_kept
        || !open_from(tx, repo, &head)?.is_empty()
    {
        return Ok(());
    }
    let stacked: Vec<_> = open_in(repo)?.into_iter().filter(|other| other.base == head).map(Issue::key).collect();
    stacked.into_iter().try_for_each(|other| change_base(tx, other, base.clone()))?;
    move_ref(tx, key.repo, &format!("refs/heads/{head}"), None)
}
