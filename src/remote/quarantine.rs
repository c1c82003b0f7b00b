//! Pushed objects, checked and kept apart from the origin until a ref is accepted.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::Result;
use super::fetch::Mirror;

/// Smaller packs are stored as loose objects, so that packs do not pile up.
const SMALLEST_KEPT_PACK: u32 = 100;
/// As on GitHub.
const LARGEST_PACK: u64 = 2 << 30;

pub struct Quarantine {
    dir: TempDir,
    origin: PathBuf,
}

impl Quarantine {
    pub fn new(mirror: &Mirror) -> io::Result<Self> {
        let dir = TempDir::with_prefix_in("incoming-", &mirror.objects)?;
        fs::create_dir(dir.path().join("info"))?;
        fs::write(dir.path().join("info/alternates"), "..\n")?;
        Ok(Self { dir, origin: mirror.objects.clone() })
    }

    pub fn path(&self) -> &Path {
        self.dir.path()
    }

    /// Reads a pack. Returns git's complaint if an object is damaged or names one that is missing.
    pub fn unpack(&self, mirror: &Mirror, mut input: File) -> Result<Option<String>> {
        let mut header = [[0; 4]; 3];
        input.read_exact(header.as_flattened_mut())?;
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
        let output = git.stdin(input).output()?;
        Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned()))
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
