//! What git's index says about the working tree.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use git2::{IndexEntry, IndexEntryFlag, Odb};
use sha2::{Digest, Sha256};

use super::config::read_plain_file;

const LARGEST_INDEX: u64 = 1 << 30;
const LONGEST_LFS_POINTER: usize = 1024;
/// How much of LFS files one command may have hashed.
const MOST_HASHED: u64 = 512 << 20;

pub struct Index {
    pub file: PathBuf,
    /// The top of the working tree, with no link in its path.
    pub top: PathBuf,
}

/// A tracked plain file that is really in the working tree.
pub struct Tracked {
    pub path: PathBuf,
    entry: IndexEntry,
    size: u64,
}

/// The paths in an index. It has none if it cannot be read.
pub struct Paths {
    top: PathBuf,
    bytes: Vec<u8>,
    /// Only version 4 shortens its paths. Searching the others is many times quicker than parsing.
    parsed: Option<git2::Index>,
}

impl Paths {
    pub fn has(&self, path: &Path) -> bool {
        let Some(name) = self.name_of(path) else {
            return false;
        };
        match &self.parsed {
            Some(index) => index.get_path(Path::new(OsStr::from_bytes(name)), 0).is_some(),
            None => self.mentions(&[&(name.len() as u16).to_be_bytes(), name, b"\0"].concat()),
        }
    }

    /// It may err towards yes.
    pub fn has_any_in(&self, folder: &Path) -> bool {
        let Some(name) = self.name_of(folder) else {
            return true;
        };
        let prefix = [name, b"/"].concat();
        match &self.parsed {
            Some(index) => index.find_prefix(prefix).is_ok(),
            None => self.mentions(&prefix),
        }
    }

    fn name_of<'p>(&self, path: &'p Path) -> Option<&'p [u8]> {
        Some(path.strip_prefix(&self.top).ok()?.as_os_str().as_bytes()).filter(|name| !name.is_empty())
    }

    fn mentions(&self, bytes: &[u8]) -> bool {
        memchr::memmem::find(&self.bytes, bytes).is_some()
    }
}

impl Index {
    pub fn paths(self) -> Paths {
        let bytes = read_plain_file(&self.file, LARGEST_INDEX).unwrap_or_default();
        let parsed = if bytes.starts_with(b"DIRC\0\0\0\x04") { self.parse() } else { None };
        Paths { top: self.top, bytes, parsed }
    }

    /// The files that git must read to know if they have changed, and those that `also` picks.
    pub fn unsettled(&self, also: impl Fn(&Path) -> bool) -> Vec<Tracked> {
        let written = self.file.metadata().map_or(0, |index| index.mtime());
        let examine = |entry: IndexEntry| {
            let path = self.top.join(OsStr::from_bytes(&entry.path));
            let file = path.symlink_metadata().ok().filter(|file| file.is_file())?;
            let recorded = (entry.mtime.seconds().into(), entry.ctime.seconds().into(), entry.file_size, entry.ino);
            let is_settled = recorded == (file.mtime(), file.ctime(), file.size() as u32, file.ino() as u32)
                && (entry.uid, entry.gid) == (file.uid(), file.gid())
                && file.mtime() < written;
            let is_really_there = || path.canonicalize().is_ok_and(|real| real == path && real.starts_with(&self.top));
            ((!is_settled || also(&path)) && is_really_there()).then(|| Tracked { path, entry, size: file.size() })
        };
        self.parse().map_or_else(Vec::new, |index| index.iter().filter_map(examine).collect())
    }

    /// Writes a copy in which the LFS files that match their pointers count as unchanged, since git
    /// cannot start the filter that would tell it so. False if there are none.
    pub fn copy_for_lfs(&self, objects: &Path, copy: &Path) -> Result<bool, Box<dyn std::error::Error>> {
        let store = Odb::new()?;
        store.add_disk_alternate(&objects.to_string_lossy())?;
        let mut allowance = MOST_HASHED;
        let mut unchanged = self.unsettled(|_| false);
        unchanged.retain(|file| file.matches_lfs_pointer(&store, &mut allowance) == Some(true));
        if unchanged.is_empty() {
            return Ok(false);
        }
        fs::copy(&self.file, copy)?;
        let mut index = git2::Index::open(copy)?;
        for Tracked { mut entry, .. } in unchanged {
            entry.flags |= IndexEntryFlag::VALID.bits();
            index.add(&entry)?;
        }
        index.write()?;
        // git rereads the files that are as new as the index.
        File::open(copy)?.set_modified(self.file.metadata()?.modified()?)?;
        Ok(true)
    }

    fn parse(&self) -> Option<git2::Index> {
        self.file.is_file().then(|| git2::Index::open(&self.file).ok())?
    }
}

impl Tracked {
    fn matches_lfs_pointer(&self, store: &Odb, allowance: &mut u64) -> Option<bool> {
        store.read_header(self.entry.id).ok().filter(|(size, _)| *size <= LONGEST_LFS_POINTER)?;
        let blob = store.read(self.entry.id).ok()?;
        let (_, rest) = str::from_utf8(blob.data()).ok()?.split_once("\noid sha256:")?;
        let digest = rest.strip_suffix(&format!("\nsize {}\n", self.size))?;
        *allowance = allowance.checked_sub(self.size)?;
        Some(sha256(&self.path).ok()? == digest)
    }
}

fn sha256(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    let mut hasher = Sha256::new();
    let mut buffer = vec![0; 64 << 10];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()),
            count => hasher.update(&buffer[..count]),
        }
    }
}
