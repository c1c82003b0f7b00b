//! The workspace less its hidden files.
//!
//! Landlock can only add rights. So a folder with something hidden in it is not granted whole:
//! its other entries are, one by one.

use std::cell::LazyCell;
use std::fs::DirEntry;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::super::expand::Pattern;
use super::Repository;
use sandbox::{Access, Grant};

#[derive(Default)]
pub struct Visible {
    /// Files and whole folders.
    readable: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
}

impl Visible {
    pub fn survey(root: &Path, repository: Option<&Repository>, hide: &[Vec<Pattern>]) -> io::Result<Self> {
        let mut visible = Visible::default();
        let tracker = LazyCell::new(|| repository.map(|repository| repository.index().tracker()));
        let mut others = Vec::new();
        for entry in root.read_dir()? {
            let entry = entry?;
            // Hiding a tracked file would be in vain, since git shows its history.
            let is_tracked = || tracker.as_ref().is_some_and(|is_tracked| is_tracked(&entry.path()));
            match is_env_file(&entry) && !is_tracked() {
                true => visible.hidden.push(entry.path()),
                false => others.push(entry),
            }
        }
        visible.sort_out(others, &hide.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        if visible.hidden.is_empty() {
            visible.readable = vec![root.into()];
        }
        Ok(visible)
    }

    /// The `.env` files that stay readable: tracked ones, and those below the top.
    pub fn env_files(&self, root: &Path) -> Vec<PathBuf> {
        let (mut found, mut folders) = (Vec::new(), vec![root.to_owned()]);
        while let Some(folder) = folders.pop() {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            for entry in entries.filter(|entry| !self.hidden.contains(&entry.path())) {
                if is_env_file(&entry) {
                    found.push(entry.path());
                } else if is_folder(&entry) && entry.file_name() != ".git" {
                    folders.push(entry.path());
                }
            }
        }
        found
    }

    /// Something that stages should be able to read: a file at the top, or else the top itself.
    pub fn sample(&self, root: &Path) -> PathBuf {
        let entries = root.read_dir().into_iter().flatten().flatten();
        let is_public =
            |entry: &DirEntry| entry.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o444 == 0o444);
        let files = entries.filter(is_public).map(|entry| entry.path());
        files.filter(|path| !self.hidden.contains(path)).max().unwrap_or_else(|| root.into())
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
            if !deeper.is_empty() && is_folder(&entry) {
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

    pub fn grants(&self, root: &Path) -> Vec<Grant> {
        let names = (!self.hidden.is_empty()).then(|| Grant::new(root, Access::List));
        self.readable.iter().map(|path| Grant::new(path, Access::Read)).chain(names).collect()
    }
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_dir())
}

/// A folder called `.env` is a Python environment.
fn is_env_file(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.as_encoded_bytes();
    (name.starts_with(b".env") || name.ends_with(b".env")) && !is_folder(entry)
}
