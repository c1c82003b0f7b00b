//! Dropping the git objects and assets that no state needs, so that trials do not fill the disk.
//!
//! Layers, packs and assets are all named by a hash of 64 digits. A state needs the files whose
//! names its text holds, and those that its layers name in turn.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{cmp, io};

use crate::assets::{is_sha256, sha256};
use crate::world::{AtPath, Result, World};

/// A harness may hold copies of `db.json` that the world knows nothing of. So this much of what no
/// known state needs is kept, the most recently needed first.
const SPARED_BYTES: u64 = 4 << 20;
/// Longer than any write to another file takes between storing something and naming it.
const WRITE_UNDER_WAY: Duration = Duration::from_secs(120);

/// The files of one name.
struct Stored {
    paths: Vec<PathBuf>,
    bytes: u64,
    last_needed: SystemTime,
}

/// What the state that a reset is about to replace needs. All of that outlives the reset.
pub struct Replaced(HashSet<String>);

impl Replaced {
    pub fn note(world: &World) -> Result<Self> {
        Ok(Self(if stored(world)?.is_empty() {
            HashSet::new()
        } else {
            needed_by(world, [world.db_path().to_owned()])?
        }))
    }

    /// Call this after the reset, with the lock on `db.json` still held.
    pub fn drop_unneeded(self, world: &World) -> Result<()> {
        let elsewhere = files_elsewhere(world)?;
        let mut unneeded = stored(world)?;
        if unneeded.is_empty() {
            return Ok(());
        }
        let needed = needed_by(world, own_files(world)?.into_iter().chain(elsewhere.iter().cloned()))?;
        unneeded.retain(|name, _| !needed.contains(name));
        let now = SystemTime::now();
        for stored in self.0.iter().filter_map(|name| unneeded.remove(name)) {
            for path in stored.paths {
                File::open(&path).and_then(|file| file.set_modified(now)).at(&path)?;
            }
        }
        let mut unneeded: Vec<_> = unneeded.into_values().collect();
        unneeded.sort_by_key(|stored| cmp::Reverse(stored.last_needed));
        let mut room = SPARED_BYTES;
        for stored in unneeded {
            if stored.bytes <= room {
                room -= stored.bytes;
            } else if elsewhere.is_empty() || stored.last_needed + WRITE_UNDER_WAY < now {
                stored.paths.iter().try_for_each(|path| fs::remove_file(path).at(path))?;
            }
        }
        Ok(())
    }
}

/// Notes a state that is kept outside the world, as with `GHDB`, so that what it needs is kept.
pub(super) fn note_file_elsewhere(world: &World) {
    let path = world.db_path();
    if path == world.own_db_path() || path.starts_with(world.snapshots_dir()) {
        return;
    }
    let bytes = path.as_os_str().as_encoded_bytes();
    let note = notes_dir(world).join(sha256(bytes));
    if !note.exists() {
        // A world that cannot be written drops nothing either.
        fs::create_dir(notes_dir(world)).ok();
        fs::write(note, bytes).ok();
    }
}

fn notes_dir(world: &World) -> PathBuf {
    world.state_dir().join("elsewhere")
}

/// Those that were noted and still exist. The others are forgotten.
fn files_elsewhere(world: &World) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for note in entries(&notes_dir(world))? {
        let path = PathBuf::from(OsString::from_vec(fs::read(&note).at(&note)?));
        if path.is_file() {
            files.push(path);
        } else {
            fs::remove_file(&note).at(&note)?;
        }
    }
    Ok(files)
}

/// The present state, the snapshots, and the damaged states that were put aside.
fn own_files(world: &World) -> Result<Vec<PathBuf>> {
    let mut files = entries(&world.snapshots_dir())?;
    files.retain(|path| path.extension().is_some_and(|kind| kind == "json"));
    files.extend(entries(&world.aside_dir())?.iter().map(|folder| folder.join("db.json")));
    files.extend([world.own_db_path(), world.db_path().to_owned()]);
    files.dedup();
    Ok(files)
}

fn needed_by(world: &World, states: impl IntoIterator<Item = PathBuf>) -> Result<HashSet<String>> {
    let mut unread: Vec<_> = states.into_iter().collect();
    let mut needed = HashSet::new();
    while let Some(path) = unread.pop() {
        if !path.is_file() {
            continue;
        }
        let text = fs::read(&path).at(&path)?;
        for quote in memchr::memchr_iter(b'"', &text).filter(|quote| text.get(quote + 65) == Some(&b'"')) {
            if let Ok(name) = str::from_utf8(&text[quote + 1..quote + 65])
                && is_sha256(name)
                && needed.insert(name.to_owned())
            {
                unread.push(world.layers_dir().join(format!("{name}.json")));
            }
        }
    }
    Ok(needed)
}

fn stored(world: &World) -> Result<BTreeMap<String, Stored>> {
    let mut found = BTreeMap::new();
    for path in entries(&world.layers_dir())?.into_iter().chain(entries(&world.assets_dir())?) {
        let name = path.file_stem().and_then(|stem| stem.to_str()).filter(|name| is_sha256(name));
        let (Some(name), Ok(file)) = (name, path.symlink_metadata()) else {
            continue;
        };
        let unseen = Stored { paths: Vec::new(), bytes: 0, last_needed: SystemTime::UNIX_EPOCH };
        let stored = found.entry(name.to_owned()).or_insert(unseen);
        stored.bytes += file.size().next_multiple_of(4096);
        stored.last_needed = stored.last_needed.max(file.modified().at(&path)?);
        stored.paths.push(path);
    }
    Ok(found)
}

fn entries(dir: &Path) -> Result<Vec<PathBuf>> {
    match fs::read_dir(dir) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        listed => listed.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()).at(dir),
    }
}
