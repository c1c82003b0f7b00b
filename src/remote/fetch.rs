//! Serving a clone or a fetch.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{Error, Result};
use forge::View;
use forge::git::system;
use forge::records::Repo;

/// A throwaway repository with the refs that `db.json` has now, over the origin's objects.
pub struct Mirror {
    dir: TempDir,
    pub objects: std::path::PathBuf,
}

impl Mirror {
    pub fn new(view: &View, repo: &Repo) -> Result<Self> {
        let (origin, dir) = (view.git(repo)?.path(), TempDir::with_prefix("standin-git-")?);
        let refs: String =
            view.git(repo)?.offered_refs(repo).iter().map(|(name, sha)| format!("{sha} {name}\n")).collect();
        fs::create_dir(dir.path().join("refs"))?;
        fs::write(dir.path().join("packed-refs"), refs)?;
        fs::write(dir.path().join("HEAD"), format!("ref: refs/heads/{}\n", repo.default_branch))?;
        if origin.join("shallow").exists() {
            fs::copy(origin.join("shallow"), dir.path().join("shallow"))?;
        }
        Ok(Self { dir, objects: origin.join("objects") })
    }

    pub fn git(&self) -> Command {
        let mut git = system::git(self.dir.path());
        git.env("GIT_DIR", ".").env("GIT_OBJECT_DIRECTORY", &self.objects);
        git
    }
}

pub fn serve(view: &View, repo: &Repo) -> Result<()> {
    let mirror = Mirror::new(view, repo)?;
    let mut git = mirror.git();
    // Version 2 names the branch of an empty repository, but hands out any object by its SHA.
    let shares_with_hidden = view.db().repos().any(|other| other.store == repo.store && view.role(other).is_none());
    if !shares_with_hidden {
        git.env("GIT_PROTOCOL", "version=2");
    }
    git.args([
        "-c",
        "uploadpack.allowFilter=true",
        "-c",
        "uploadpack.allowTipSHA1InWant=true",
        "upload-pack",
        "--strict",
        ".",
    ]);
    match git.status()?.success() {
        true => Ok(()),
        false => Err(Error::Declined("fatal: standin: git upload-pack failed".into())),
    }
}
