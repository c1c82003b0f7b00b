//! The workspace less its hidden files.
//!
//! Landlock can only add rights. So a folder with something hidden in it is not granted whole:
//! its other entries are, one by one.

use std::cell::LazyCell;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use super::super::expand::Pattern;
use super::Repository;
use crate::sandbox::{Access, Grant};

#[derive(Default)]
pub struct Visible {
    /// Files and whole folders.
    readable: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    /// `.env` files at the top that stay readable, since their history would be anyway.
    pub tracked_env_files: Vec<PathBuf>,
}

impl Visible {
    pub fn survey(
        root: &Path,
        repository: Option<&Repository>,
        hide: &[Vec<Pattern>],
    ) -> io::Result<Self> {
        let mut visible = Visible::default();
        let tracker = LazyCell::new(|| repository.map(Repository::tracker));
        let mut others = Vec::new();
        for entry in root.read_dir()? {
            let entry = entry?;
            // A folder called `.env` is a Python environment.
            if Self::is_env_file(&entry.file_name().to_string_lossy())
                && !entry.file_type()?.is_dir()
            {
                if !tracker
                    .as_ref()
                    .is_some_and(|is_tracked| is_tracked(&entry.path()))
                {
                    visible.hidden.push(entry.path());
                    continue;
                }
                visible.tracked_env_files.push(entry.path());
            }
            others.push(entry);
        }
        visible.sort_out(others, &hide.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        if visible.hidden.is_empty() {
            visible.readable = vec![root.into()];
        }
        visible
            .tracked_env_files
            .retain(|path| !visible.hidden.contains(path));
        Ok(visible)
    }

    pub fn is_env_file(name: &str) -> bool {
        matches!(name, ".env" | ".envrc")
            || name.starts_with(".env.")
            || name.starts_with(".env-")
            || name.ends_with(".env")
    }

    fn sort_out(&mut self, entries: Vec<DirEntry>, globs: &[&[Pattern]]) -> io::Result<()> {
        for entry in entries {
            let name = entry.file_name();
            let matching = globs
                .iter()
                .filter_map(|glob| glob.split_first())
                .filter(|(first, _)| first.matches(&name.to_string_lossy()));
            let deeper: Vec<_> = matching.map(|(_, rest)| rest).collect();
            if deeper.iter().any(|rest| rest.is_empty()) {
                self.hidden.push(entry.path());
                continue;
            }
            let before = (self.hidden.len(), self.readable.len());
            if !deeper.is_empty() && entry.file_type()?.is_dir() {
                match entry.path().read_dir() {
                    Ok(inner) => self.sort_out(inner.collect::<io::Result<_>>()?, &deeper)?,
                    Err(_) => self.hidden.push(entry.path()),
                }
            }
            if self.hidden.len() == before.0 {
                self.readable.truncate(before.1);
                self.readable.push(entry.path());
            }
        }
        Ok(())
    }

    pub fn grants(&self, root: &Path) -> io::Result<Vec<Grant>> {
        let mut grants = Vec::new();
        if !self.hidden.is_empty() {
            grants.push(Grant::not_following(root, Access::List)?);
        }
        for path in &self.readable {
            match Grant::not_following(path, Access::Read) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                grant => grants.push(grant?),
            }
        }
        Ok(grants)
    }
}
