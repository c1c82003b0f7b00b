//! Writing git objects one by one. They are in no history until a ref is moved to them.

use git2::FileMode;
use git2::build::TreeUpdateBuilder;

use crate::git::{ObjectKind, Person, check_edited_paths};
use crate::records::RepoId;
use crate::{Allowed, Change, ChangeKind, Error, Git, Intent, Result, Sha, Tx, View, names};

pub struct WriteObject {
    pub repo: RepoId,
    pub object: NewObject,
}

pub enum NewObject {
    Blob(Vec<u8>),
    /// `base` is a tree, or a commit that stands for its tree.
    Tree {
        base: Option<Sha>,
        edits: Vec<TreeEdit>,
    },
    Commit {
        tree: Sha,
        parents: Vec<Sha>,
        message: String,
        author: Person,
        committer: Person,
    },
    Tag {
        name: String,
        target: Sha,
        kind: String,
        message: String,
        tagger: Person,
    },
}

pub enum TreeEdit {
    Object { path: String, mode: Mode, sha: Sha },
    Content { path: String, mode: Mode, text: String },
    Remove { path: String },
}

impl TreeEdit {
    fn path(&self) -> &str {
        let (Self::Object { path, .. } | Self::Content { path, .. } | Self::Remove { path }) = self;
        path
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    File,
    Executable,
    Link,
    Folder,
    Submodule,
}

impl Mode {
    fn in_git(self) -> FileMode {
        match self {
            Self::File => FileMode::Blob,
            Self::Executable => FileMode::BlobExecutable,
            Self::Link => FileMode::Link,
            Self::Folder => FileMode::Tree,
            Self::Submodule => FileMode::Commit,
        }
    }
}

impl Change for WriteObject {
    type Output = Sha;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Push, self.repo, "object"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Sha> {
        let sha = write(tx.git(tx.repo_by_id(self.repo)?)?, self.object)?;
        tx.retarget(format_args!("object {sha}"));
        Ok(sha)
    }
}

fn refuse<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Unprocessable(message.into()))
}

fn write(git: &Git, object: NewObject) -> Result<Sha> {
    match object {
        NewObject::Blob(content) => Ok(Sha(git.repository.blob(&content)?)),
        NewObject::Tree { base, edits } => write_tree(git, base, edits),
        NewObject::Commit { tree, parents, message, author, committer } => {
            if git.find_tree(tree.0).is_err() {
                return refuse("Tree SHA does not exist");
            }
            if parents.iter().any(|parent| git.find_commit(parent.0).is_err()) {
                return refuse("Parent SHA does not exist or is not a commit object");
            }
            git.write_commit(tree, &parents, &message, &author, &committer)
        }
        NewObject::Tag { name, target, kind, message, tagger } => {
            let target = git.find_object(target.0, None).ok();
            let Some(target) = target.filter(|object| object.kind().is_some_and(|found| found.str() == kind)) else {
                return refuse("Object does not exist");
            };
            if !names::is_ref(&format!("refs/tags/{name}")) || message.contains('\0') {
                return refuse("Could not verify tag name");
            }
            Ok(Sha(git.repository.tag_annotation_create(&name, &target, &tagger.signature()?, &message)?))
        }
    }
}

fn write_tree(git: &Git, base: Option<Sha>, edits: Vec<TreeEdit>) -> Result<Sha> {
    let base = match base.map(|sha| git.find_object(sha.0, None).and_then(|object| object.peel_to_tree())) {
        Some(Ok(tree)) => tree,
        Some(Err(_)) => return refuse("base_tree is not a valid tree oid"),
        None => git.find_tree(git.repository.treebuilder(None)?.write()?)?,
    };
    check_edited_paths(edits.iter().map(TreeEdit::path))?;
    let mut update = TreeUpdateBuilder::new();
    for edit in edits {
        git.check_budget()?;
        if !names::is_file_path(edit.path()) {
            return refuse("tree.path contains a malformed path component");
        }
        match edit {
            TreeEdit::Object { path, mode, sha } => update.upsert(path, checked(git, sha, mode)?.0, mode.in_git()),
            TreeEdit::Content { path, mode, text } => {
                update.upsert(path, checked(git, Sha(git.repository.blob(text.as_bytes())?), mode)?.0, mode.in_git())
            }
            TreeEdit::Remove { path } => update.remove(path),
        }?;
    }
    update.create_updated(&git.repository, &base).map(Sha).or_else(|error| refuse(error.message()))
}

/// A submodule's commit lives in another repository, so it alone need not be here.
fn checked(git: &Git, sha: Sha, mode: Mode) -> Result<Sha> {
    let kind = if mode == Mode::Folder { ObjectKind::Tree } else { ObjectKind::Blob };
    if mode != Mode::Submodule && git.kind_of(sha) != Some(kind) {
        return refuse(format!("tree.sha {sha} is not a valid {}", kind.word()));
    }
    Ok(sha)
}
