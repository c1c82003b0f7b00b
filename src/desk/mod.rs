//! Desks: each user's home under `--bash`.
//!
//! ```text
//! desks/USER/           theirs to write: the clone, tmp/, .gitconfig
//! desks/.kept/USER/     ours: what the desk is, and the objects that its clone borrows
//! ```
//!
//! **A desk is hostile.** Outside the sandbox it is touched only through [`Folder`], which follows
//! no link, and never by git. A world may have come with a clone, so the same goes for all of `desks`.

mod clone;
mod saved_output;

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

pub use clone::{Cloner, FromGitHub, FromOrigin};
use forge::world::{DESKS, World};
use sandbox::Folder;
use sandbox::tree::PRIVATE_FOLDER;
pub use saved_output::SavedOutput;
use serde::{Deserialize, Serialize};

use crate::confine::{KEPT, TEMPORARY};

const RECORD: &str = "desk.json";
/// It exists while the desk is over its size.
const FULL: &str = "full";

pub struct Desk {
    pub home: PathBuf,
    folder: Folder,
    /// Its commands can read this, and not write it.
    pub kept_path: PathBuf,
    kept: Folder,
    record: Record,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// The clone's folder. There is none if the user could not read the repository.
    clone: Option<String>,
    /// Where the desk was when its clone was last told where its objects are.
    home: String,
    /// [`Desk::fingerprint`] when it was new.
    untouched: u64,
}

impl Desk {
    /// The desk of `login`, which is made on first use.
    pub fn open(world: &World, login: &str, cloner: &dyn Cloner) -> io::Result<Self> {
        let (path, desks) = folder_of(world)?;
        let mut desk = Self::at(&path, &desks, login)?;
        if desk.read_record().is_none() {
            let lock = File::from(desk.kept.as_fd().try_clone_to_owned()?);
            lock.lock()?;
            let made = if desk.read_record().is_none() { desk.furnish(cloner) } else { Ok(()) };
            lock.unlock()?;
            made?;
        }
        desk.follow_move()?;
        Ok(desk)
    }

    /// A new desk in the empty folder `dir`, which no other desk's commands can have touched.
    pub fn apart(dir: &Path, login: &str, cloner: &dyn Cloner) -> io::Result<Self> {
        let mut desk = Self::at(dir, &Folder::open(dir)?, login)?;
        desk.furnish(cloner)?;
        Ok(desk)
    }

    /// Where commands start: the clone, unless it is gone.
    pub fn start(&self) -> PathBuf {
        let clone = self.record.clone.as_ref().map(|name| self.home.join(name));
        let can_enter =
            |clone: &PathBuf| clone.symlink_metadata().is_ok_and(|entry| entry.is_dir() && entry.mode() & 0o100 != 0);
        clone.filter(can_enter).unwrap_or_else(|| self.home.clone())
    }

    pub fn mark_full(&self) {
        // It may be marked already.
        _ = self.kept.create(FULL);
    }

    /// Only a desk that was once found to be over `limit` is measured again.
    pub fn is_full(&self, limit: u64) -> bool {
        self.kept_path.join(FULL).exists() && (self.folder.size() > limit || self.kept.remove(FULL).is_err())
    }

    fn at(path: &Path, desks: &Folder, login: &str) -> io::Result<Self> {
        if login.is_empty() || login.starts_with('.') || login.contains('/') {
            return Err(io::Error::other(format!("{login:?} cannot name a desk")));
        }
        let folder = desks.folder(login)?;
        folder.unlock()?;
        Ok(Desk {
            home: path.join(login),
            folder,
            kept_path: path.join(KEPT).join(login),
            kept: desks.folder(KEPT)?.folder(login)?,
            record: Record::default(),
        })
    }

    fn read_record(&mut self) -> Option<()> {
        let path = self.kept_path.join(RECORD);
        path.symlink_metadata().ok().filter(|entry| entry.is_file())?;
        let is_a_name = |name: &String| !name.starts_with('.') && !name.contains('/');
        let record: Record = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        // With its home deleted, a desk starts again.
        let is_there = !self.folder.names().ok()?.is_empty();
        self.record = Some(record).filter(|record| is_there && record.clone.iter().all(is_a_name))?;
        Some(())
    }

    fn write_record(&self) -> io::Result<()> {
        self.kept.replace(RECORD, &serde_json::to_vec(&self.record)?)
    }

    fn furnish(&mut self, cloner: &dyn Cloner) -> io::Result<()> {
        self.record.clone = clone::make(self, cloner)?;
        clone::configure_git(self, cloner)?;
        self.point_to_objects()?;
        self.record.untouched = self.fingerprint();
        self.write_record()
    }

    /// A world can be moved or copied, and git wants the absolute path of borrowed objects.
    fn follow_move(&mut self) -> io::Result<()> {
        if self.record.home == self.home.to_string_lossy() {
            return Ok(());
        }
        self.point_to_objects()?;
        self.write_record()
    }

    fn point_to_objects(&mut self) -> io::Result<()> {
        self.record.home = self.home.to_string_lossy().into_owned();
        let Some(name) = &self.record.clone else { return Ok(()) };
        let objects = self.kept_path.join(clone::OBJECTS);
        let info = || self.folder.existing(name)?.existing(".git")?.existing("objects")?.existing("info");
        // Its user may have taken the clone apart.
        let Ok(info) = info() else { return Ok(()) };
        info.replace("alternates", &[objects.as_os_str().as_encoded_bytes(), b"\n"].concat())
    }

    /// It changes with any file, but for temporary ones and those that git rewrites when it only looks.
    fn fingerprint(&self) -> u64 {
        let mut sum = 0u64;
        let is_whole = self.folder.walk(&mut |path, status| {
            let is_temporary = path == Path::new(TEMPORARY) || path == Path::new(PRIVATE_FOLDER);
            let is_a_cache = path.ends_with(".git/index") || path.ends_with(".git/FETCH_HEAD");
            if status.st_mode & libc::S_IFMT != libc::S_IFDIR && !is_a_cache {
                let mut hasher = DefaultHasher::new();
                (path, status.st_ino, status.st_size, status.st_ctime, status.st_ctime_nsec).hash(&mut hasher);
                sum = sum.wrapping_add(hasher.finish());
            }
            !is_temporary
        });
        if is_whole { sum } else { 0 }
    }
}

/// The real path of `desks`, and that folder, which only its owner can enter.
pub fn folder_of(world: &World) -> io::Result<(PathBuf, Folder)> {
    if !world.can_have_desks() {
        return Err(io::Error::other(
            "this world's checkout is named `desks`, so it has no room for them; make it anew",
        ));
    }
    let dir = fs::canonicalize(world.dir())?;
    let desks = Folder::open(&dir)?.folder(DESKS)?;
    desks.unlock()?;
    Ok((dir.join(DESKS), desks))
}

/// Takes all desks away. If any has changed they move into a folder that `aside` makes, and that
/// place is returned. Whether the work was pushed is not asked, since only git could tell.
pub fn discard(world: &World, aside: impl FnOnce() -> io::Result<PathBuf>) -> io::Result<Option<PathBuf>> {
    if world.dir().join(DESKS).symlink_metadata().is_err() || !world.can_have_desks() {
        return Ok(None);
    }
    let (path, desks) = folder_of(world)?;
    let mut logins: Vec<_> = desks.names()?.iter().map(|name| name.to_string_lossy().into_owned()).collect();
    logins.retain(|name| !name.starts_with('.'));
    let has_changed = |login: &String| {
        let Ok(mut desk) = Desk::at(&path, &desks, login) else { return true };
        desk.read_record().is_none() || desk.fingerprint() != desk.record.untouched
    };
    if !logins.iter().any(has_changed) {
        Folder::open(&fs::canonicalize(world.dir())?)?.remove(DESKS)?;
        return Ok(None);
    }
    let new_path = fs::canonicalize(aside()?)?.join(DESKS);
    fs::rename(&path, &new_path)?;
    for login in &logins {
        let mut desk = Desk::at(&new_path, &desks, login)?;
        if desk.read_record().is_some() {
            // The files are safe even if their clone cannot find its history.
            _ = desk.follow_move();
        }
    }
    Ok(Some(new_path))
}
