//! A folder whose whole content standin decides, because programs are started from it.
//!
//! A world may have come with a clone, so what is found there is never trusted.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use forge::world::{AtPath, Error, Result};

pub enum Entry {
    Link(PathBuf),
    File(String),
    Folder(BTreeMap<OsString, Entry>),
}

impl Entry {
    pub fn folder<const N: usize>(entries: [(&str, Self); N]) -> Self {
        Self::Folder(entries.into_iter().map(|(name, entry)| (name.into(), entry)).collect())
    }

    /// Makes `path` so. It writes nothing if it is so already, and others may be doing the same.
    pub fn ensure(&self, path: &Path) -> Result<()> {
        let is_file = || path.symlink_metadata().is_ok_and(|found| found.is_file());
        let draft = || {
            let mut builder = tempfile::Builder::new();
            builder.prefix(DRAFT);
            builder
        };
        let parent = path.parent().unwrap_or(path);
        match self {
            Self::Link(target) if fs::read_link(path).is_ok_and(|found| found == *target) => Ok(()),
            Self::File(text) if is_file() && fs::read_to_string(path).is_ok_and(|found| found == *text) => Ok(()),
            Self::Link(target) => {
                let link = draft().make_in(parent, |draft| symlink(target, draft)).at(path)?;
                link.persist(path).map_err(io::Error::from).at(path)
            }
            Self::File(text) => {
                let mut file = draft().tempfile_in(parent).at(path)?;
                file.write_all(text.as_bytes()).at(path)?;
                file.persist(path).map(drop).map_err(io::Error::from).at(path)
            }
            Self::Folder(entries) => {
                make_folder(path)?;
                remove_others(path, entries)?;
                entries.iter().try_for_each(|(name, entry)| entry.ensure(&path.join(name)))
            }
        }
    }
}

/// How the name of an entry starts while it is being made.
const DRAFT: &str = ".standin-";

fn make_folder(path: &Path) -> Result<()> {
    if path.is_symlink() {
        return Err(foreign(path));
    }
    fs::create_dir_all(path).at(path)
}

/// Links go, since git's programs change with its version. Anything else may be someone's work.
fn remove_others(folder: &Path, wanted: &BTreeMap<OsString, Entry>) -> Result<()> {
    for found in fs::read_dir(folder).at(folder)? {
        let found = found.at(folder)?;
        let name = found.file_name();
        let path = found.path();
        if wanted.contains_key(&name) || name.as_encoded_bytes().starts_with(DRAFT.as_bytes()) {
            continue;
        }
        if !found.file_type().at(&path)?.is_symlink() {
            return Err(foreign(&path));
        }
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            removed => removed.at(&path)?,
        }
    }
    Ok(())
}

fn foreign(path: &Path) -> Error {
    Error::Unusable(format!("standin did not make {path:?} and will not run programs from beside it; move it away"))
}
