//! The differences between two states, with what each push did to the files.

use std::fs;

use serde_json::{Value, json};

use super::{Difference, between};
use crate::records::Repo;
use crate::world::AtPath;
use crate::{Git, Result, Sha, View};

/// Two states of one world, whoever may see them.
pub struct Comparison {
    pub then: View,
    pub now: View,
}

/// A branch that was made or moved.
struct Push<'a> {
    git: &'a Git,
    base: Option<Sha>,
    tip: Sha,
}

impl Comparison {
    /// Without the pushes' files.
    pub fn of_records(&self) -> Result<Vec<Difference>> {
        between(self.then.db(), self.now.db())
    }

    /// A pushed branch becomes a description of its tip, and is followed by one difference for each file.
    pub fn with_files(&self) -> Result<Vec<Difference>> {
        let mut all = Vec::new();
        for mut difference in self.of_records()? {
            let pushed = self.with_push(&difference, |push| Ok((push.describe()?, push.files(&difference)?)))?;
            let mut files = Vec::new();
            if let Some((tip, changed)) = pushed {
                difference.after = Some(tip);
                files = changed;
            }
            all.push(difference);
            all.extend(files);
        }
        Ok(all)
    }

    /// As `git diff` prints it, for one of [`Self::of_records`] that is a push.
    pub fn patch(&self, difference: &Difference) -> Result<Option<Vec<u8>>> {
        self.with_push(difference, |push| push.git.diff_text(push.base, push.tip))
    }

    /// The difference as a line, which names its repository unless that is the primary one.
    pub fn line(&self, difference: &Difference) -> String {
        if difference.repo.is_empty() || difference.repo == self.now.primary_name() {
            return difference.to_string();
        }
        format!("{} {difference}", difference.repo)
    }

    fn with_push<T>(&self, difference: &Difference, read: impl FnOnce(&Push) -> Result<T>) -> Result<Option<T>> {
        let Some(branch) = difference.subject.strip_prefix("branch ") else { return Ok(None) };
        let Some(repo) = self.now.db().repos().find(|repo| repo.full_name == difference.repo) else { return Ok(None) };
        let Some(tip) = repo.branch(branch) else { return Ok(None) };
        let git = self.now.git(repo)?;
        let Some(earlier) = self.earlier(repo) else {
            return read(&Push { git, base: None, tip }).map(Some);
        };
        let was = earlier.branch(branch);
        let default = earlier.branch(&earlier.default_branch);
        let read_in = |git: &Git| {
            // A new branch is measured from where it left the default one.
            let base = match (was, default) {
                (None, Some(default)) => git.common_ancestor(default, tip)?,
                _ => was,
            };
            read(&Push { git, base, tip }).map(Some)
        };
        if was.or(default).is_none_or(|sha| git.kind_of(sha).is_some()) {
            return read_in(git);
        }
        // After a reset, a snapshot may have commits that the present state lacks.
        let scratch = tempfile::tempdir().at(std::env::temp_dir())?;
        read_in(&borrowing(scratch.path(), [git, self.then.git(earlier)?])?)
    }

    /// The repository as it was, or for a new fork, its parent.
    fn earlier(&self, repo: &Repo) -> Option<&Repo> {
        let then = self.then.db();
        then.repo(repo.id).or_else(|| then.repo(repo.parent?))
    }
}

/// A repository in `dir` that has the objects of both `lenders`.
fn borrowing(dir: &std::path::Path, lenders: [&Git; 2]) -> Result<Git> {
    let info = dir.join("objects/info");
    let folders = lenders.map(|git| git.path().join("objects").into_os_string().into_encoded_bytes());
    fs::create_dir_all(&info).and_then(|()| fs::write(info.join("alternates"), folders.join(&b'\n'))).at(&info)?;
    let shallow = lenders[0].path().join("shallow");
    if shallow.exists() {
        fs::copy(&shallow, dir.join("shallow")).at(&shallow)?;
    }
    Git::open(dir)
}

impl Push<'_> {
    fn describe(&self) -> Result<Value> {
        let commit = self.git.read_commit(self.tip)?;
        Ok(json!({
            "sha": self.tip,
            "title": commit.message.lines().next(),
            "is_merge": commit.parents.len() > 1,
            "commits": self.git.commits_between(self.base, self.tip)?.len(),
            "forced": self.base.map(|base| self.git.contains(self.tip, base)).transpose()? == Some(false),
        }))
    }

    fn files(&self, branch: &Difference) -> Result<Vec<Difference>> {
        let mut differences = Vec::new();
        for file in self.git.file_diffs(self.base, self.tip)? {
            for path in file.previous_path.into_iter().chain([file.path]) {
                differences.push(Difference {
                    repo: branch.repo.clone(),
                    subject: branch.subject.clone(),
                    before: self.text(self.base, &path)?,
                    after: self.text(Some(self.tip), &path)?,
                    what: format!("file {path}"),
                });
            }
        }
        Ok(differences)
    }

    fn text(&self, commit: Option<Sha>, path: &str) -> Result<Option<Value>> {
        let Some(commit) = commit else { return Ok(None) };
        Ok(self.git.read_file(commit, path)?.map(|bytes| String::from_utf8_lossy(&bytes).into()))
    }
}
