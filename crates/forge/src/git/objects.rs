//! Git's objects as plain values.

use super::limits::{LARGEST_FILE, too_large};
use super::{Git, Sha};
use crate::{Error, Result, Time};

/// What reading an object costs a budget, beside a step for each kilobyte of it.
const STEPS_PER_OBJECT: u64 = 4;
/// git looks this far into a file for a NUL.
const SNIFFED_BYTES: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    Commit,
    Tree,
    Blob,
    Tag,
}

impl ObjectKind {
    pub(super) fn of(kind: Option<git2::ObjectType>) -> Self {
        match kind {
            Some(git2::ObjectType::Commit) => Self::Commit,
            Some(git2::ObjectType::Tree) => Self::Tree,
            Some(git2::ObjectType::Tag) => Self::Tag,
            _ => Self::Blob,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Commit => "commit",
            Self::Tree => "tree",
            Self::Blob => "blob",
            Self::Tag => "tag",
        }
    }
}

/// An author, a committer or a tagger, as an object records them.
#[derive(Clone, Debug)]
pub struct Signature {
    pub name: String,
    pub email: String,
    pub date: Time,
    /// Of their time zone.
    pub offset_minutes: i32,
}

impl Signature {
    fn of(who: git2::Signature) -> Self {
        Self {
            name: text(who.name_bytes()),
            email: text(who.email_bytes()),
            date: Time(who.when().seconds()),
            offset_minutes: who.when().offset_minutes(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Commit {
    pub sha: Sha,
    pub tree: Sha,
    pub parents: Vec<Sha>,
    pub author: Signature,
    pub committer: Signature,
    pub message: String,
    pub is_signed: bool,
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub sha: Sha,
    pub name: String,
    pub target: Sha,
    pub tagger: Option<Signature>,
    pub message: Option<String>,
}

/// A file's content.
pub struct Blob<'a>(git2::Blob<'a>);

impl Blob<'_> {
    pub fn content(&self) -> &[u8] {
        self.0.content()
    }

    pub fn size(&self) -> usize {
        self.0.size()
    }

    pub fn is_binary(&self) -> bool {
        self.content()[..self.size().min(SNIFFED_BYTES)].contains(&0)
    }

    pub fn line_count(&self) -> usize {
        line_count(self.content())
    }
}

/// A last line counts without its line break too.
pub(super) fn line_count(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count() + usize::from(text.last().is_some_and(|last| *last != b'\n'))
}

pub(super) fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Git {
    /// None if there is no such object.
    pub fn kind_of(&self, sha: Sha) -> Option<ObjectKind> {
        let (_, kind) = self.repository.odb().ok()?.read_header(sha.0).ok()?;
        Some(ObjectKind::of(Some(kind)))
    }

    /// An object's length, without reading it.
    pub fn size_of(&self, sha: Sha) -> Result<usize> {
        self.spend(STEPS_PER_OBJECT)?;
        Ok(self.repository.odb()?.read_header(sha.0)?.0)
    }

    /// What `sha` is, or what it tags, through any number of tags.
    pub fn untagged(&self, mut sha: Sha) -> Result<Sha> {
        while self.kind_of(sha) == Some(ObjectKind::Tag) {
            sha = self.read_tag(sha)?.target;
        }
        Ok(sha)
    }

    /// The tree that `sha` is, or that it leads to as a commit or a tag.
    pub fn tree_of(&self, sha: Sha) -> Result<Sha> {
        let sha = self.untagged(sha)?;
        match self.kind_of(sha) {
            Some(ObjectKind::Tree) => Ok(sha),
            Some(ObjectKind::Commit) => Ok(Sha(self.commit_at(sha)?.tree_id())),
            _ => Err(Error::not_found()),
        }
    }

    /// The commit that `sha` is, or that it tags.
    pub fn read_commit(&self, sha: Sha) -> Result<Commit> {
        let commit = self.commit_at(sha)?;
        Ok(Commit {
            sha: Sha(commit.id()),
            tree: Sha(commit.tree_id()),
            parents: commit.parent_ids().map(Sha).collect(),
            author: Signature::of(commit.author()),
            committer: Signature::of(commit.committer()),
            message: text(commit.message_bytes()),
            is_signed: commit.header_field_bytes("gpgsig").is_ok(),
        })
    }

    pub fn read_tag(&self, sha: Sha) -> Result<Tag> {
        let tag = self.find_tag(sha.0)?;
        self.spend_on(tag.message_bytes().map_or(0, <[u8]>::len))?;
        Ok(Tag {
            sha,
            name: text(tag.name_bytes()),
            target: Sha(tag.target_id()),
            tagger: tag.tagger().map(Signature::of),
            message: tag.message_bytes().map(text),
        })
    }

    pub fn read_blob(&self, sha: Sha) -> Result<Blob<'_>> {
        let size = self.size_of(sha)?;
        if size > LARGEST_FILE {
            return Err(too_large(&format!("the file {sha}"), LARGEST_FILE as u64 >> 20, "MiB"));
        }
        self.spend_on(size)?;
        self.check_budget()?;
        Ok(Blob(self.repository.find_blob(sha.0)?))
    }

    /// The content of the file at `path` in `commit`, if there is one.
    pub fn read_file(&self, commit: Sha, path: &str) -> Result<Option<Vec<u8>>> {
        match self.item_at(commit, path)? {
            Some(item) if item.kind == ObjectKind::Blob => Ok(Some(self.read_blob(item.sha)?.content().to_vec())),
            _ => Ok(None),
        }
    }

    pub(super) fn spend_on(&self, object_bytes: usize) -> Result<()> {
        self.spend(STEPS_PER_OBJECT + object_bytes as u64 / 1024)
    }
}
