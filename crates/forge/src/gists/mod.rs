//! Gists: small git repositories that have one branch and no folders.

mod changes;

pub(crate) use changes::receive;
pub use changes::{CreateGist, DeleteGist, EditGist, FileChange};

use crate::git::{FileEdit, ObjectKind, Person, TreeItem};
use crate::records::{Gist, Repo, User};
use crate::repos::Language;
use crate::{Error, Git, NodeId, NodeKind, Result, Sha, View};

/// Where their pages and git repositories are. No account can have this name.
pub const HOST: &str = "gist.github.com";
const BRANCH: &str = "main";
const FULL_BRANCH: &str = "refs/heads/main";
/// The APIs give no more of a file than this, and list no more files.
const SHOWN_BYTES: usize = 1 << 20;
pub const SHOWN_FILES: usize = 300;

/// A gist as it was at one commit.
#[derive(Clone, Copy)]
pub struct Version<'a> {
    pub gist: &'a Gist,
    pub git: &'a Git,
    pub commit: Sha,
}

/// What the APIs say of a file's content.
pub struct Content {
    /// None if it is not text.
    pub text: Option<String>,
    pub start: Vec<u8>,
    pub is_truncated: bool,
}

impl Gist {
    pub fn node_id(&self) -> NodeId {
        NodeId::named(NodeKind::Gist, 0, &self.name)
    }

    pub fn url(&self) -> String {
        format!("https://{HOST}/{}/{}", self.owner, self.name)
    }

    /// What the code for git takes.
    pub(crate) fn as_repo(&self) -> Repo {
        let refs = self.head.map(|head| (FULL_BRANCH.to_owned(), head)).into_iter().collect();
        Repo { store: self.id, default_branch: BRANCH.into(), refs, ..Repo::default() }
    }

    /// It follows from the record, so that a trial gives the same addresses each time.
    pub(crate) fn derived_name(&self) -> String {
        crate::assets::sha256(format!("{} {} {}", self.id, self.owner, self.created_at).as_bytes())[..32].into()
    }

    /// Makes the first commit of a fixture's gist.
    pub fn commit_files(&mut self, origin: &Git, owner: &User) -> Result<()> {
        let edit = |(path, text): (String, String)| FileEdit { path, content: Some(text.into_bytes()) };
        let edits: Vec<_> = std::mem::take(&mut self.files).into_iter().map(edit).collect();
        self.head = Some(commit(origin, None, &edits, &Person::user(owner, self.updated_at))?);
        Ok(())
    }
}

/// As on GitHub, it has no message.
fn commit(git: &Git, parent: Option<Sha>, edits: &[FileEdit], author: &Person) -> Result<Sha> {
    git.write_commit(git.edit_tree(parent, edits)?, parent.as_slice(), "", author, &Person::github(author.date))
}

pub(crate) fn is_file_name(name: &str) -> bool {
    !name.contains('/') && name.len() <= 255 && crate::names::is_file_path(name)
}

/// A file's language, with those of prose and data that a repository's survey leaves out.
pub fn language(file: &str) -> Option<&'static str> {
    match file.rsplit('.').next() {
        Some("md" | "markdown") => Some("Markdown"),
        Some("txt") => Some("Text"),
        Some("json") => Some("JSON"),
        Some("yml" | "yaml") => Some("YAML"),
        _ => Language::of(file).map(|language| language.name),
    }
}

impl Version<'_> {
    /// In the order of their names.
    pub fn files(&self) -> Result<Vec<TreeItem>> {
        let mut items = self.git.children(&TreeItem::folder("", self.git.tree_of(self.commit)?))?;
        items.retain(|item| item.kind == ObjectKind::Blob);
        Ok(items)
    }

    pub fn content(&self, file: &TreeItem) -> Result<Content> {
        let blob = self.git.read_blob(file.sha)?;
        let start = &blob.content()[..blob.size().min(SHOWN_BYTES)];
        let text = str::from_utf8(blob.content()).ok().filter(|_| !blob.is_binary());
        Ok(Content {
            text: text.map(|text| text[..text.floor_char_boundary(SHOWN_BYTES)].to_owned()),
            start: start.to_vec(),
            is_truncated: start.len() < blob.size(),
        })
    }

    /// This and the earlier ones, newest first.
    pub fn history(&self) -> Result<Vec<Self>> {
        self.git.log(self.commit)?.map(|commit| Ok(Self { commit: commit?, ..*self })).collect()
    }

    /// The version at a commit of this one's history.
    pub fn at(&self, sha: &str) -> Result<Self> {
        let commit = sha.parse().ok().filter(|sha| self.git.kind_of(*sha) == Some(ObjectKind::Commit));
        let commit = commit.ok_or_else(Error::not_found)?;
        if self.git.contains(self.commit, commit)? { Ok(Self { commit, ..*self }) } else { Err(Error::not_found()) }
    }
}

impl View {
    /// Whoever knows the name of a secret gist may read it.
    pub fn gist(&self, name: &str) -> Result<&Gist> {
        self.db().gists.iter().find(|gist| gist.name == name).ok_or_else(Error::not_found)
    }

    /// The public ones and the user's own, oldest first.
    pub fn gists(&self) -> impl DoubleEndedIterator<Item = &Gist> {
        self.db().gists.iter().filter(|gist| gist.public || Some(&*gist.owner) == self.login())
    }

    pub fn latest_version<'a>(&'a self, gist: &'a Gist) -> Result<Version<'a>> {
        let commit = gist.head.ok_or_else(|| Error::gap("a gist that was added to db.json after init"))?;
        Ok(Version { gist, git: self.git(&gist.as_repo())?, commit })
    }
}
