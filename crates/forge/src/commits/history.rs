//! A branch's history, who wrote it, and how two commits relate.

use std::cmp::Reverse;

use git2::{Commit, Signature};
use indexmap::IndexMap;

use crate::records::{Repo, User};
use crate::{Error, Git, Places, Result, Sha, Time, View};

/// Which commits are wanted. What is `None` does not matter.
#[derive(Default, Hash)]
pub struct HistoryFilter<'a> {
    /// A file or a folder that they change.
    pub path: Option<&'a str>,
    /// Logins or email addresses, of which one must be the author's.
    pub authors: Option<Vec<&'a str>>,
    pub committer: Option<&'a str>,
    pub since: Option<Time>,
    pub until: Option<Time>,
}

pub struct Contributor<'a> {
    /// None if the address belongs to no user.
    pub user: Option<&'a User>,
    pub name: String,
    pub email: String,
    pub commits: usize,
}

pub struct Comparison {
    pub base: Sha,
    pub head: Sha,
    pub merge_base: Sha,
    /// What `head` has and `base` lacks, oldest first.
    pub ahead: Places<Sha>,
    pub behind: usize,
}

impl Comparison {
    pub fn status(&self) -> &'static str {
        match (self.ahead.len(), self.behind) {
            (0, 0) => "identical",
            (_, 0) => "ahead",
            (0, _) => "behind",
            _ => "diverged",
        }
    }
}

impl View {
    /// The commits that `git log HEAD -- PATH` lists, in its order: all, or at least the first that are `needed`.
    pub fn history(
        &self,
        repo: &Repo,
        head: Sha,
        filter: &HistoryFilter,
        needed: Option<usize>,
    ) -> Result<Places<Sha>> {
        let git = self.git(repo)?;
        let head = Sha(git.commit_at(head)?.id());
        let path = filter.path.map(|path| path.trim_matches('/')).filter(|path| !matches!(*path, "" | "."));
        self.remembered("history", (repo.store, head, filter, needed), || match path {
            Some(path) => self.passing(git, git.log_of_path(head, path)?.into_iter().map(Ok), filter, needed),
            None => self.passing(git, git.log(head)?, filter, needed),
        })
    }

    fn passing(
        &self,
        git: &Git,
        commits: impl Iterator<Item = Result<Sha>>,
        filter: &HistoryFilter,
        needed: Option<usize>,
    ) -> Result<Vec<Sha>> {
        let takes_all =
            matches!(filter, HistoryFilter { authors: None, committer: None, since: None, until: None, .. });
        let kept = |sha: Sha| Ok((takes_all || self.passes(&git.find_commit(sha.0)?, filter)).then_some(sha));
        commits.filter_map(|sha| sha.and_then(kept).transpose()).take(needed.unwrap_or(usize::MAX)).collect()
    }

    /// The commits that `head` has and `base` lacks, oldest first.
    pub fn commits_between(&self, repo: &Repo, base: Sha, head: Sha) -> Result<Places<Sha>> {
        self.remembered("commits between", (repo.store, base, head), || {
            self.git(repo)?.commits_between(Some(base), head)
        })
    }

    fn passes(&self, commit: &Commit, filter: &HistoryFilter) -> bool {
        let is = |who: Signature, name: &str| {
            let email = String::from_utf8_lossy(who.email_bytes());
            email.eq_ignore_ascii_case(name)
                || self.db().user_by_email(&email).is_some_and(|user| user.login.eq_ignore_ascii_case(name))
        };
        let time = Time(commit.time().seconds());
        filter.since.is_none_or(|since| time >= since)
            && filter.until.is_none_or(|until| time <= until)
            && filter.authors.as_ref().is_none_or(|names| names.iter().any(|name| is(commit.author(), name)))
            && filter.committer.is_none_or(|name| is(commit.committer(), name))
    }

    /// The authors of the default branch, those with the most commits first.
    pub fn contributors(&self, repo: &Repo) -> Result<Vec<Contributor<'_>>> {
        let Some(head) = repo.branch(&repo.default_branch) else {
            return Ok(Vec::new());
        };
        let git = self.git(repo)?;
        let mut people = IndexMap::new();
        for sha in git.commits_between(None, head)? {
            let commit = git.find_commit(sha.0)?;
            let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
            let author = commit.author();
            let name = text(author.name_bytes());
            let email = text(author.email_bytes());
            let user = self.db().user_by_email(&email);
            let key = user.map_or(&email, |user| &user.login).to_lowercase();
            people.entry(key).or_insert(Contributor { user, name, email, commits: 0 }).commits += 1;
        }
        let mut people: Vec<_> = people.into_values().collect();
        people.sort_by_key(|person| Reverse(person.commits));
        Ok(people)
    }

    /// A revision of `repo`, or of another repository of its network as `OWNER:REV` or `OWNER:NAME:REV`.
    pub fn resolve_in_network(&self, repo: &Repo, revision: &str) -> Result<Sha> {
        let Some((holder, revision)) = revision.rsplit_once(':') else {
            return self.git(repo)?.resolve(repo, revision);
        };
        let full_name = holder.replace(':', "/");
        let is_named = |other: &&Repo| {
            other.owner().eq_ignore_ascii_case(holder) || other.full_name.eq_ignore_ascii_case(&full_name)
        };
        let network = std::iter::once(repo).chain(self.repos().filter(|other| other.store == repo.store));
        self.git(repo)?.resolve(network.into_iter().find(is_named).ok_or_else(Error::not_found)?, revision)
    }

    /// None if the two share no history.
    pub fn compare(&self, repo: &Repo, base: Sha, head: Sha) -> Result<Option<Comparison>> {
        let ahead = self.commits_between(repo, base, head)?;
        let behind = self.commits_between(repo, head, base)?.len();
        let merge_base = if behind == 0 { Some(base) } else { self.git(repo)?.common_ancestor(base, head)? };
        Ok(merge_base.map(|merge_base| Comparison { base, head, merge_base, ahead, behind }))
    }
}
