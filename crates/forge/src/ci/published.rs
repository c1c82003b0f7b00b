//! The actions and reusable workflows that a `uses` can name: the world's repositories, then those that were fetched.
//!
//! What was fetched is no part of any state, so a reset keeps it:
//!
//! ```text
//! state/actions/HASH.ref      the commit that OWNER/NAME@REF stood for
//! state/actions/HASH.tar.gz   GitHub's archive of OWNER/NAME@COMMIT
//! ```

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

use flate2::read::GzDecoder;

use super::Attempt;
use crate::assets::sha256;
use crate::records::Repo;
use crate::world::storage::Lock;
use crate::world::{self, AtPath, World};
use crate::{Error, Result, Sha, View};

/// For all files of one commit together.
const MOST_BYTES: u64 = 512 << 20;
const MOST_FILES: usize = 100_000;
const LINK_MODE: u32 = 0o120000;

pub struct PublishedFile {
    pub path: String,
    /// git's.
    pub mode: u32,
    pub content: Vec<u8>,
}

fn in_world<'a>(view: &'a View, name: &str) -> Option<&'a Repo> {
    let is_it = |other: &String| other.eq_ignore_ascii_case(name);
    let repos = || view.db().repos();
    repos().find(|repo| is_it(&repo.full_name)).or_else(|| repos().find(|repo| repo.former_names.iter().any(is_it)))
}

/// A private repository serves itself, and its owner's other private ones if the run's actor can read it.
fn is_open_to(view: &View, repo: &Repo, user: Attempt) -> bool {
    let is_sibling = user.repo.private && user.repo.owner() == repo.owner();
    !repo.private || repo.id == user.repo.id || (is_sibling && view.role_of(repo, Some(&user.run.actor)).is_some())
}

/// The commit that `name@git_ref` stands for in the run `user`.
pub fn resolve(view: &View, user: Attempt, name: &str, git_ref: &str) -> Result<Option<Sha>> {
    let Some(repo) = in_world(view, name).filter(|repo| is_open_to(view, repo, user)) else {
        return Ok(view.world().fetched(name, git_ref));
    };
    // Here a tag goes before a branch of the same name.
    let git = view.git(repo)?;
    let found = git.resolve(repo, &format!("refs/tags/{git_ref}")).or_else(|_| git.resolve(repo, git_ref));
    Ok(found.ok().or_else(|| view.world().fetched(name, git_ref)))
}

/// One file of a commit that [`resolve`] has given.
pub fn file(view: &View, name: &str, sha: Sha, path: &str) -> Result<Option<Vec<u8>>> {
    if view.world().archive_path(name, sha).exists() {
        let found = view.world().fetched_files(name, sha)?.into_iter().find(|file| file.path == path);
        return Ok(found.map(|file| file.content));
    }
    let Some(repo) = in_world(view, name) else {
        return Ok(None);
    };
    Ok(view.git(repo)?.read_file(sha, path).ok().flatten())
}

/// All of them.
pub fn files(view: &View, name: &str, sha: Sha) -> Result<Vec<PublishedFile>> {
    if view.world().archive_path(name, sha).exists() {
        return Ok(view.world().fetched_files(name, sha)?);
    }
    let git = view.git(in_world(view, name).ok_or_else(Error::not_found)?)?;
    let mut files = Vec::new();
    let mut bytes = 0;
    git.for_each_path(sha, |path, entry| {
        if entry.kind() == Some(git2::ObjectType::Blob) {
            let content = git.read_blob(Sha(entry.id()))?.content().to_vec();
            bytes += content.len() as u64;
            if bytes > MOST_BYTES || files.len() >= MOST_FILES {
                return Err(Error::TooLarge(too_large(name)));
            }
            let path = String::from_utf8_lossy(path).into_owned();
            files.push(PublishedFile { path, mode: entry.filemode() as u32, content });
        }
        Ok(())
    })?;
    Ok(files)
}

fn too_large(name: &str) -> String {
    format!("{name} has over {} MiB or {MOST_FILES} files", MOST_BYTES >> 20)
}

impl World {
    fn fetched_path(&self, name: &str, git_ref: &str, extension: &str) -> PathBuf {
        let hash = sha256(format!("{}@{git_ref}", name.to_lowercase()).as_bytes());
        self.state_dir().join(format!("actions/{hash}.{extension}"))
    }

    fn archive_path(&self, name: &str, sha: Sha) -> PathBuf {
        self.fetched_path(name, &sha.to_string(), "tar.gz")
    }

    /// The commit that `name@git_ref` stood for, if it has been fetched.
    pub fn fetched(&self, name: &str, git_ref: &str) -> Option<Sha> {
        let named = fs::read_to_string(self.fetched_path(name, git_ref, "ref"));
        named.as_deref().unwrap_or(git_ref).parse().ok().filter(|sha| self.archive_path(name, *sha).exists())
    }

    /// Keeps GitHub's archive of a commit, unless it cannot be unpacked.
    pub fn keep_fetched(&self, name: &str, git_ref: &str, sha: Sha, archive: &[u8]) -> world::Result<()> {
        unpack(name, archive).at(format!("the archive of {name}@{git_ref}"))?;
        let path = self.archive_path(name, sha);
        fs::create_dir_all(path.with_file_name("")).at(&path)?;
        Lock::acquire(&path)?.replace(archive)?;
        Lock::acquire(&self.fetched_path(name, git_ref, "ref"))?.replace(sha.to_string().as_bytes()).map(drop)
    }

    pub fn fetched_files(&self, name: &str, sha: Sha) -> world::Result<Vec<PublishedFile>> {
        let path = self.archive_path(name, sha);
        File::open(&path).and_then(|archive| unpack(name, archive)).at(&path)
    }
}

fn unpack(name: &str, archive: impl Read) -> io::Result<Vec<PublishedFile>> {
    let mut files = Vec::new();
    let mut bytes = 0;
    for entry in tar::Archive::new(GzDecoder::new(archive).take(2 * MOST_BYTES)).entries()? {
        let mut entry = entry?;
        bytes = entry.size().saturating_add(bytes);
        if bytes > MOST_BYTES || files.len() >= MOST_FILES {
            return Err(io::Error::other(too_large(name)));
        }
        // All lies in one folder, which is named after the commit.
        let path = String::from_utf8_lossy(&entry.path_bytes()).split_once('/').unwrap_or_default().1.to_owned();
        let mut content = Vec::new();
        let mode = match entry.header().entry_type() {
            tar::EntryType::Regular => {
                entry.read_to_end(&mut content)?;
                if entry.header().mode()? & 0o100 == 0 { 0o100644 } else { 0o100755 }
            }
            tar::EntryType::Symlink => {
                content.extend(entry.link_name_bytes().unwrap_or_default().iter());
                LINK_MODE
            }
            _ => continue,
        };
        if path.split('/').any(|part| matches!(part, "" | "." | "..")) {
            return Err(io::Error::other(format!("it holds the path {path:?}")));
        }
        files.push(PublishedFile { path, mode, content });
    }
    Ok(files)
}
