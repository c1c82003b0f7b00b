//! Reads a repository from GitHub's REST API into a fixture. It only ever sends `GET`.

mod api;
mod discussions;
mod fields;
mod governance;
mod history;
mod join;
mod pages;
mod people;
mod projects;
mod records;
mod source;

use std::path::Path;
use std::{fs, io};

use indicatif::ProgressBar;

pub use self::api::Api;

use forge::records::Db;
use forge::world::storage::{Lock, companion};
use forge::world::{AtPath, Error};
use forge::{Git, Result, names, store};
use source::Source;

/// Holds the replies so far, so that an import that was cut short goes on from there.
const UNFINISHED: &str = ".import";

pub struct Imported {
    pub db: Db,
    /// What the repository has and the fixture does not, a line each.
    pub left_out: Vec<String>,
}

/// `limit` keeps only that many of the newest issues, pull requests, releases and runs.
pub fn import(api: &Api, repo: &str, dir: &Path, limit: Option<usize>, progress: &ProgressBar) -> Result<Imported> {
    if !repo.split_once('/').is_some_and(|(owner, name)| names::is_login(owner) && names::is_repo_name(name)) {
        return Err(Error::Unusable(format!("{repo:?} is not OWNER/REPO")).into());
    }
    let replies = dir.join(UNFINISHED);
    claim(dir, &format!("{}/repos/{repo}", api.url()))?;
    let source = Source::new(api, repo, &replies, progress);
    let about = source.repository().inspect_err(|_| drop(fs::remove_dir_all(&replies)))?;

    let mut draft = records::Draft::read(&source, about, limit)?;
    progress.set_message("git history");
    // Apart, since the git of an import that was killed may still be at work, or have left its locks.
    let fetched = tempfile::tempdir_in(&replies).at(&replies)?.keep();
    let history_dir = dir.join("history.git");
    let refs = history::fetch(api, draft.full_name(), &fetched, limit.map(|_| draft.pull_numbers()))?;
    fs::remove_dir_all(&history_dir).ok();
    fs::rename(&fetched, &history_dir).at(&history_dir)?;

    let text = draft.finish(&Git::open(&history_dir)?, refs).to_string();

    let db_path = dir.join("db.json");
    let db = store::parse(&db_path, text.as_bytes(), None)?;
    drop(text);
    Lock::acquire(&db_path)?.replace(&store::text(&db)?)?;
    fs::remove_file(companion(&db_path, "lock")).and_then(|()| fs::remove_dir_all(&replies)).at(dir)?;
    Ok(Imported { db, left_out: draft.left_out })
}

/// `dir` must be new, empty, or an unfinished import of the same repository.
fn claim(dir: &Path, address: &str) -> Result<()> {
    let marker = dir.join(UNFINISHED).join("source");
    let known = fs::read_to_string(&marker).unwrap_or_default();
    if known == address {
        return Ok(());
    }
    // An import that was killed as it began has not yet named its source.
    let is_foreign = |entry: io::Result<fs::DirEntry>| {
        !known.is_empty() || !entry.is_ok_and(|entry| entry.file_name() == UNFINISHED)
    };
    if fs::read_dir(dir).is_ok_and(|mut entries| entries.any(is_foreign)) {
        return Err(Error::Unusable(format!("{} is not empty, and import never overwrites", dir.display())).into());
    }
    Ok(fs::create_dir_all(dir.join(UNFINISHED)).and_then(|()| fs::write(&marker, address)).at(dir)?)
}
