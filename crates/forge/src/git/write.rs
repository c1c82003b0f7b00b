//! Making trees and commits. They count only once a ref in `db.json` names them.

use std::collections::HashSet;

use git2::build::TreeUpdateBuilder;
use git2::{FileMode, Signature};

use super::limits::{MOST_DEPTH, MOST_WRITTEN_FOLDERS, too_large};
use super::{Git, Sha};
use crate::records::User;
use crate::{Error, Result, Time, names};

/// An author or a committer.
#[derive(Clone, Debug)]
pub struct Person {
    pub name: String,
    pub email: String,
    pub date: Time,
}

impl Person {
    pub fn user(user: &User, date: Time) -> Self {
        Self { name: user.commit_name().to_owned(), email: user.commit_email(), date }
    }

    /// The committer of what is made on the site rather than pushed.
    pub fn github(date: Time) -> Self {
        Self { name: "GitHub".into(), email: "noreply@github.com".into(), date }
    }

    pub(crate) fn signature(&self) -> Result<Signature<'static>> {
        let refuse = |message: &str| Error::Unprocessable(message.into());
        if u32::try_from(self.date.0).is_err() {
            return Err(refuse("A date in git must be between 1970 and 2106"));
        }
        // A line break would start another header of the commit.
        let is_one_line = ![&self.name, &self.email].iter().any(|text| text.contains(char::is_control));
        let signature = Signature::new(&self.name, &self.email, &git2::Time::new(self.date.0, 0)).ok();
        signature
            .filter(|_| is_one_line)
            .ok_or_else(|| refuse("A name and an email address must be one line each, without < or >"))
    }
}

#[derive(Clone, Debug)]
pub struct FileEdit {
    pub path: String,
    /// None removes the file.
    pub content: Option<Vec<u8>>,
}

/// libgit2 writes a tree for each folder on the way to these paths, and cannot be stopped.
pub(crate) fn check_edited_paths<'a>(paths: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut folders = HashSet::new();
    for path in paths {
        if path.split('/').count() as u64 > MOST_DEPTH {
            return Err(too_large("this tree", MOST_DEPTH, "levels of folders"));
        }
        folders.extend(path.match_indices('/').map(|(end, _)| &path[..end]));
        if folders.len() > MOST_WRITTEN_FOLDERS {
            return Err(too_large("this change", MOST_WRITTEN_FOLDERS as u64, "folders"));
        }
    }
    Ok(())
}

impl Git {
    /// The tree of `commit`, or an empty one, with `edits` made. A file keeps its mode.
    pub fn edit_tree(&self, commit: Option<Sha>, edits: &[FileEdit]) -> Result<Sha> {
        let tree = match commit {
            Some(commit) => self.commit_at(commit)?.tree()?,
            None => self.find_tree(self.repository.treebuilder(None)?.write()?)?,
        };
        check_edited_paths(edits.iter().map(|edit| edit.path.as_str()))?;
        let mut update = TreeUpdateBuilder::new();
        for FileEdit { path, content } in edits {
            self.check_budget()?;
            if !names::is_file_path(path) {
                return Err(Error::Unprocessable("path contains a malformed path component".into()));
            }
            let Some(content) = content else {
                update.remove(path.as_str())?;
                continue;
            };
            let mode = match tree.get_path(path.as_ref()).map(|entry| entry.filemode()) {
                Ok(0o100755) => FileMode::BlobExecutable,
                Ok(0o120000) => FileMode::Link,
                _ => FileMode::Blob,
            };
            update.upsert(path.as_str(), self.repository.blob(content)?, mode)?;
        }
        let updated = update.create_updated(&self.repository, &tree);
        updated.map(Sha).map_err(|error| Error::Unprocessable(error.message().to_owned()))
    }

    pub fn write_commit(
        &self,
        tree: Sha,
        parents: &[Sha],
        message: &str,
        author: &Person,
        committer: &Person,
    ) -> Result<Sha> {
        if message.contains('\0') {
            return Err(Error::Unprocessable("A commit message must not hold a NUL".into()));
        }
        let parents = parents.iter().map(|parent| self.commit_at(*parent)).collect::<Result<Vec<_>>>()?;
        let parents: Vec<_> = parents.iter().collect();
        let tree = self.find_tree(tree.0)?;
        Ok(Sha(self.repository.commit(
            None,
            &author.signature()?,
            &committer.signature()?,
            message,
            &tree,
            &parents,
        )?))
    }
}
