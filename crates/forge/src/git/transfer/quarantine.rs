//! Pushed objects, checked and kept apart from the origin until a ref is accepted.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use tempfile::TempDir;

use super::CONNECTION;
use super::mirror::Mirror;
use crate::git::system;
use crate::world::AtPath;
use crate::{Budget, Result};

/// Smaller packs are stored as loose objects, so that packs do not pile up.
const SMALLEST_KEPT_PACK: u32 = 100;
/// As on GitHub.
const LARGEST_PACK: u64 = 2 << 30;

const PREFIX: &str = "incoming-";

pub struct Quarantine {
    dir: TempDir,
    origin: PathBuf,
    /// Each push that is under way shares a lock on the origin.
    _under_way: File,
}

impl Quarantine {
    pub fn new(mirror: &Mirror) -> io::Result<Self> {
        let under_way = File::open(&mirror.objects)?;
        if under_way.try_lock().is_ok() {
            remove_abandoned(&mirror.objects)?;
        }
        under_way.lock_shared()?;
        let dir = TempDir::with_prefix_in(PREFIX, &mirror.objects)?;
        fs::create_dir(dir.path().join("info"))?;
        fs::write(dir.path().join("info/alternates"), "..\n")?;
        Ok(Self { dir, origin: mirror.objects.clone(), _under_way: under_way })
    }

    pub fn path(&self) -> &Path {
        self.dir.path()
    }

    /// Reads a pack. Returns git's complaint if an object is damaged or names one that is missing.
    pub fn unpack(&self, mirror: &Mirror, mut input: File, budget: &Budget) -> Result<Option<String>> {
        let mut header = [[0; 4]; 3];
        input.read_exact(header.as_flattened_mut()).at(CONNECTION)?;
        let [_, version, count] = header.map(u32::from_be_bytes);
        let program: &[&str] = if count < SMALLEST_KEPT_PACK {
            &["unpack-objects", "-q"]
        } else {
            &["index-pack", "--stdin", "--fix-thin"]
        };
        let mut git = mirror.git();
        git.env("GIT_OBJECT_DIRECTORY", self.path()).args(["-c", "core.fsync=objects"]).args(program);
        git.args([
            "--strict",
            &format!("--pack_header={version},{count}"),
            &format!("--max-input-size={LARGEST_PACK}"),
        ]);
        system::complaint_of(git.stdin(input).stdout(Stdio::null()), budget)
    }

    /// Whether it holds so many objects that they are kept as a pack.
    pub fn has_pack(&self) -> bool {
        fs::read_dir(self.path().join("pack")).is_ok_and(|mut files| files.next().is_some())
    }

    /// Moves the objects into the origin, durably.
    pub fn admit(&self) -> io::Result<()> {
        for folder in fs::read_dir(self.path())? {
            let folder = folder?;
            if folder.file_name() == "info" {
                continue;
            }
            let target = self.origin.join(folder.file_name());
            fs::create_dir_all(&target)?;
            let mut names =
                fs::read_dir(folder.path())?.map(|file| Ok(file?.file_name())).collect::<io::Result<Vec<_>>>()?;
            // A pack counts once its index is there.
            names.sort_by_key(|name| name.as_encoded_bytes().ends_with(b".idx"));
            names.iter().try_for_each(|name| fs::rename(folder.path().join(name), target.join(name)))?;
            File::open(target)?.sync_all()?;
        }
        File::open(&self.origin)?.sync_all()
    }
}

/// What pushes that were killed have left.
fn remove_abandoned(objects: &Path) -> io::Result<()> {
    for entry in fs::read_dir(objects)? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes()) {
            // Its git may still be writing there; a later push then removes it.
            fs::remove_dir_all(entry.path()).ok();
        }
    }
    Ok(())
}
