//! What a push brought, for its payload.

use std::collections::HashSet;

use git2::Signature;

use super::{Audience, Event};
use crate::git::FileStatus;
use crate::records::{Repo, RepoId};
use crate::{Git, Result, Sha, Time, Tx, View};

/// GitHub lists no more than this.
const MOST_COMMITS: usize = 2048;

#[derive(Default)]
pub struct Pushed {
    pub forced: bool,
    /// The branch that already had a new ref's commit at its tip.
    pub base_ref: Option<String>,
    /// Oldest first.
    pub commits: Vec<PushedCommit>,
    pub head: Option<PushedCommit>,
}

pub struct PushedCommit {
    pub id: Sha,
    pub tree: Sha,
    /// Whether no other branch has it.
    pub distinct: bool,
    pub message: String,
    pub time: Time,
    /// A name and an email address.
    pub author: [String; 2],
    pub committer: [String; 2],
    /// The added, removed and modified paths.
    pub files: Option<[Vec<String>; 3]>,
}

impl Tx<'_> {
    /// Yields the events of a branch or a tag that has moved, appeared or gone.
    pub(crate) fn emit_push(
        &mut self,
        repo: RepoId,
        name: &str,
        before: Option<Sha>,
        after: Option<Sha>,
    ) -> Result<()> {
        if !name.starts_with("refs/heads/") && !name.starts_with("refs/tags/") {
            return Ok(());
        }
        match (before, after) {
            (None, Some(target)) => self.emit(repo, Event::Create(name.into(), target))?,
            (Some(_), None) => self.emit(repo, Event::Delete(name.into()))?,
            _ => {}
        }
        self.emit(repo, Event::Push { name: name.into(), before, after })
    }
}

impl View {
    pub fn pushed(&self, repo: &Repo, name: &str, ends: [Option<Sha>; 2], audience: Audience) -> Result<Pushed> {
        let git = self.git(repo)?;
        let [before, after] = ends.map(|end| Some(Sha(git.commit_at(end?).ok()?.id())));
        let Some(after) = after else {
            return Ok(Pushed::default());
        };
        let branch = name.strip_prefix("refs/heads/");
        let others: Vec<_> = repo.refs_under("refs/heads/").filter(|(other, _)| Some(*other) != branch).collect();
        let distinct = newest(git, after, others.iter().map(|(_, tip)| *tip).chain(before))?;
        let listed = match (branch, before) {
            (None, _) => Vec::new(),
            (_, None) => distinct.clone(),
            (_, Some(before)) => newest(git, after, [before])?,
        };
        let distinct: HashSet<_> = distinct.into_iter().collect();
        let describe = |sha| {
            self.budget().check()?;
            PushedCommit::of(git, sha, branch.is_none() || distinct.contains(&sha), audience)
        };
        let base = others.iter().find(|(_, tip)| before.is_none() && *tip == after);
        Ok(Pushed {
            forced: before.map_or(Ok(true), |before| git.contains(after, before)).map(|is_kept| !is_kept)?,
            base_ref: base.map(|(other, _)| format!("refs/heads/{other}")),
            commits: listed.into_iter().rev().map(describe).collect::<Result<_>>()?,
            head: Some(describe(after)?),
        })
    }
}

/// The commits that `tip` has and `known` lack, newest first.
fn newest(git: &Git, tip: Sha, known: impl IntoIterator<Item = Sha>) -> Result<Vec<Sha>> {
    let mut walk = git.revwalk()?;
    walk.push(tip.0)?;
    for other in known {
        // A fixture can name a commit that its history lacks.
        walk.hide(other.0).ok();
    }
    walk.take(MOST_COMMITS).map(|oid| Ok(Sha(oid?))).collect()
}

impl PushedCommit {
    fn of(git: &Git, id: Sha, distinct: bool, audience: Audience) -> Result<Self> {
        let commit = git.commit_at(id)?;
        let person = |who: Signature| [who.name_bytes(), who.email_bytes()].map(text);
        let parent = commit.parent_ids().next().map(Sha);
        Ok(Self {
            id,
            tree: Sha(commit.tree_id()),
            distinct,
            message: text(commit.message_bytes().trim_ascii_end()),
            time: Time(commit.time().seconds()),
            author: person(commit.author()),
            committer: person(commit.committer()),
            files: (audience == Audience::Hook).then(|| files(git, parent, id)).transpose()?,
        })
    }
}

fn files(git: &Git, parent: Option<Sha>, commit: Sha) -> Result<[Vec<String>; 3]> {
    let [mut added, mut removed, mut modified] = <[Vec<String>; 3]>::default();
    for (path, status) in git.changed_files(parent, commit)? {
        match status {
            FileStatus::Added => added.push(path),
            FileStatus::Removed => removed.push(path),
            _ => modified.push(path),
        }
    }
    Ok([added, removed, modified])
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
