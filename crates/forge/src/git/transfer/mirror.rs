//! A throwaway repository in which the system's git finds the refs that `db.json` has now.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;

use crate::git::system;
use crate::world::AtPath;
use crate::{Git, Result, Sha};

pub struct Mirror {
    dir: TempDir,
    objects: PathBuf,
}

impl Mirror {
    pub fn new(git: &Git, default_branch: &str, refs: &BTreeMap<String, Sha>) -> Result<Self> {
        let dir = TempDir::with_prefix("standin-git-").at(env::temp_dir())?;
        fill(dir.path(), git.path(), default_branch, refs).at(dir.path())?;
        Ok(Self { dir, objects: git.path().join("objects") })
    }

    pub fn git(&self) -> Command {
        let mut git = system::git(self.dir.path());
        git.env("GIT_DIR", ".").env("GIT_OBJECT_DIRECTORY", &self.objects).arg("--no-replace-objects");
        git
    }
}

fn fill(dir: &Path, origin: &Path, default_branch: &str, refs: &BTreeMap<String, Sha>) -> io::Result<()> {
    let refs: String = refs.iter().map(|(name, sha)| format!("{sha} {name}\n")).collect();
    fs::create_dir(dir.join("refs"))?;
    fs::write(dir.join("packed-refs"), refs)?;
    fs::write(dir.join("HEAD"), format!("ref: refs/heads/{default_branch}\n"))?;
    if origin.join("shallow").exists() {
        fs::copy(origin.join("shallow"), dir.join("shallow"))?;
    }
    Ok(())
}
