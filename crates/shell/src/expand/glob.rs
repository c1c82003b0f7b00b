//! Pathname expansion. Whatever is outside the workspace matches nothing.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::super::syntax::{Refusal, Unit, Word, refuse};
use super::pattern::Pattern;
use super::within_limits;

/// How many names the globs of one line may look at.
const MAX_VISITS: usize = 500_000;
/// Entering a folder costs about as much as this many names.
const FOLDER_COST: usize = 10;

pub struct Walker<'a> {
    workspace: &'a Path,
    folder: &'a Path,
    visits: usize,
}

impl<'a> Walker<'a> {
    pub fn new(workspace: &'a Path, folder: &'a Path) -> Self {
        Walker { workspace, folder, visits: 0 }
    }

    /// The matching paths in order; none if the word is no glob.
    pub fn matches(&mut self, word: &[Unit]) -> Result<Vec<Vec<u8>>, Refusal> {
        if !word.iter().any(|unit| matches!(unit, Unit::Bare(b'*' | b'?' | b'['))) {
            return Ok(Vec::new());
        }
        let components = word.split(|unit| unit.byte() == Some(b'/'));
        let components: Vec<_> = components.map(|units| (units, Pattern::new(units))).collect();
        let Some(first_pattern) = components.iter().position(|(_, pattern)| pattern.is_some()) else {
            return Ok(Vec::new());
        };
        let mut paths = vec![Vec::new()];
        for (index, (units, pattern)) in components.iter().enumerate() {
            let is_last = index + 1 == components.len();
            let text = Word(units.to_vec()).text();
            match pattern {
                Some(pattern) => paths = self.entries(&paths, pattern)?,
                // Bash keeps doubled slashes only before the first wildcard.
                None if text.is_empty() && index > first_pattern && !is_last => continue,
                None if is_last => paths = self.existing(paths, &text)?,
                None => paths.iter_mut().for_each(|path| path.extend(&text)),
            }
            if !is_last {
                paths.iter_mut().for_each(|path| path.push(b'/'));
            }
            self.visit(paths.len())?;
            within_limits(paths.len(), paths.iter().map(Vec::len).sum())?;
        }
        paths.sort();
        Ok(paths)
    }

    fn entries(&mut self, folders: &[Vec<u8>], pattern: &Pattern) -> Result<Vec<Vec<u8>>, Refusal> {
        let mut found = Vec::new();
        for folder in folders {
            let listing = self.inside(folder)?.and_then(|real| real.read_dir().ok());
            for entry in listing.into_iter().flatten().flatten() {
                self.visit(1)?;
                let name = entry.file_name();
                let is_visible = pattern.starts_with_dot() || !name.as_bytes().starts_with(b".");
                if is_visible && pattern.matches(&name.to_string_lossy()) {
                    found.push([folder, name.as_bytes()].concat());
                }
            }
        }
        Ok(found)
    }

    fn existing(&mut self, folders: Vec<Vec<u8>>, name: &[u8]) -> Result<Vec<Vec<u8>>, Refusal> {
        let mut found = Vec::new();
        for folder in folders {
            let exists = |real: PathBuf| real.join(OsStr::from_bytes(name)).symlink_metadata().is_ok();
            if self.inside(&folder)?.is_some_and(exists) {
                found.push([&folder, name].concat());
            }
        }
        Ok(found)
    }

    /// Where `folder` really is, if that is in the workspace.
    fn inside(&mut self, folder: &[u8]) -> Result<Option<PathBuf>, Refusal> {
        self.visit(FOLDER_COST)?;
        let real = self.folder.join(OsStr::from_bytes(folder)).canonicalize().ok();
        Ok(real.filter(|real| real.starts_with(self.workspace)))
    }

    fn visit(&mut self, names: usize) -> Result<(), Refusal> {
        self.visits += names;
        if self.visits > MAX_VISITS {
            return refuse("the line's globs look at too many files: narrow them, or use find");
        }
        Ok(())
    }
}
