//! The clone that a new desk starts with.

use std::path::Path;
use std::{fs, io};

use super::Desk;
use crate::confine::TEMPORARY;
use crate::fixture::Checkout;
use crate::gateway::live;
use forge::HostSession;
use git2::Config;

/// In the desk's kept folder.
pub const OBJECTS: &str = "objects";
const STAGING: &str = "staging";

/// Where a desk's contents come from.
pub trait Cloner {
    /// Makes a clone in `dir`, which no sandbox can reach yet, and returns the repository's name.
    /// `None` if the user may not read it.
    fn clone_into(&self, dir: &Path) -> io::Result<Option<String>>;

    /// The user's name and address, for commits.
    fn author(&self) -> io::Result<(String, String)>;
}

/// The world's primary repository, as the session's user may see it.
pub struct FromOrigin<'a>(pub &'a HostSession);

impl Cloner for FromOrigin<'_> {
    fn clone_into(&self, dir: &Path) -> io::Result<Option<String>> {
        let forge = self.0.forge();
        let db = forge.store().load().map_err(io::Error::other)?;
        let view = self.0.view().map_err(io::Error::other)?;
        let Some((owner, name)) = db.primary.full_name.split_once('/') else { return Ok(None) };
        if view.repo(owner, name).is_err() {
            return Ok(None);
        }
        Checkout::of(forge.world(), &db).create(dir).map_err(io::Error::other)?;
        make_ordinary(&dir.join(".git/config")).map_err(io::Error::other)?;
        Ok(Some(name.to_owned()))
    }

    fn author(&self) -> io::Result<(String, String)> {
        let view = self.0.view().map_err(io::Error::other)?;
        let user = view.viewer().map_err(io::Error::other)?;
        Ok((user.commit_name().to_owned(), user.commit_email()))
    }
}

/// A live world's repository, as GitHub has it now.
pub struct FromGitHub<'a>(pub &'a HostSession);

impl Cloner for FromGitHub<'_> {
    fn clone_into(&self, dir: &Path) -> io::Result<Option<String>> {
        live::checkout::clone(self.0, dir, "").map_err(io::Error::other)?;
        let repository = self.0.forge().primary_name().map_err(io::Error::other)?;
        Ok(repository.split_once('/').map(|(_, name)| name.to_owned()))
    }

    fn author(&self) -> io::Result<(String, String)> {
        live::checkout::author(self.0).map_err(io::Error::other)
    }
}

/// Leaves out what keeps the world's own checkout offline, and its viewer's name.
fn make_ordinary(path: &Path) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let mut kept = Vec::new();
    Config::open(path)?.entries(None)?.for_each(|entry| {
        let name = String::from_utf8_lossy(entry.name_bytes());
        if ["core.", "branch.", "remote.origin.url", "remote.origin.fetch"].iter().any(|start| name.starts_with(start))
        {
            kept.push((name.into_owned(), String::from_utf8_lossy(entry.value_bytes()).into_owned()));
        }
    })?;
    fs::remove_file(path)?;
    let mut config = Config::open(path)?;
    Ok(kept.iter().try_for_each(|(name, value)| config.set_str(name, value))?)
}

/// Gives the desk a `.gitconfig`, unless it has one.
pub(super) fn configure_git(desk: &Desk, cloner: &dyn Cloner) -> io::Result<()> {
    let (name, email) = cloner.author()?;
    desk.kept.remove(STAGING)?;
    let draft = desk.kept_path.join(STAGING);
    let write = || {
        let mut config = Config::open(&draft)?;
        config.set_str("user.name", &name)?;
        config.set_str("user.email", &email)?;
        // The sandbox reaches GitHub by HTTPS alone.
        let mut ssh = ["git@github.com:", "ssh://git@github.com/"].into_iter();
        ssh.try_for_each(|start| config.set_multivar("url.https://github.com/.insteadOf", "^$", start))
    };
    write().map_err(io::Error::other)?;
    move_in(desk, ".gitconfig")
}

/// What has that name already was left by an attempt that was cut short, or by the world's owner.
fn move_in(desk: &Desk, name: &str) -> io::Result<()> {
    if desk.folder.names()?.contains(&name.into()) {
        return desk.kept.remove(STAGING);
    }
    fs::rename(desk.kept_path.join(STAGING), desk.home.join(name))
}

/// Returns the name of the clone's folder.
///
/// Its packs may be hard links to the origin's, through which a desk could change those. So they
/// stay outside the desk, and the clone borrows them.
pub(super) fn make(desk: &Desk, cloner: &dyn Cloner) -> io::Result<Option<String>> {
    desk.kept.remove(STAGING)?;
    desk.kept.remove(OBJECTS)?;
    let staging = desk.kept_path.join(STAGING);
    let Some(mut name) = cloner.clone_into(&staging)? else { return Ok(None) };
    let git_dir = staging.join(".git");
    fs::rename(git_dir.join("objects"), desk.kept_path.join(OBJECTS))?;
    for folder in ["objects/info", "objects/pack"] {
        fs::create_dir_all(git_dir.join(folder))?;
    }
    if let Ok(shallow) = fs::read(git_dir.join("shallow")) {
        fs::remove_file(git_dir.join("shallow"))?;
        fs::write(git_dir.join("shallow"), shallow)?;
    }
    if name.starts_with('.') || name == TEMPORARY {
        name = format!("{}-clone", name.trim_start_matches('.'));
    }
    move_in(desk, &name)?;
    Ok(Some(name))
}
