//! Files that many processes share: a lock, atomic replacement, and noticing a change.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::{AtPath, Error, Result};

/// The hidden file that serves `path`: `.db.json.lock` for `db.json` and `lock`.
pub fn companion(path: &Path, purpose: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(".");
    name.push(purpose);
    path.with_file_name(name)
}

/// For a file that never changes.
pub fn link_or_copy(file: &Path, target: &Path) -> io::Result<()> {
    match fs::hard_link(file, target) {
        // Copying over a link to the file would empty it.
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => fs::copy(file, target).map(drop),
        linked => linked,
    }
}

/// It need not exist.
pub fn remove_folder(dir: &Path) -> Result<()> {
    match fs::remove_dir_all(dir) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.at(dir),
    }
}

/// A word that changes whenever the file is written or replaced.
pub fn version_of(path: &Path) -> String {
    format!("{:032x}", xxh3_128(format!("{:?}", Stamp::at(path)).as_bytes()))
}

/// Takes a file's content, a piece at a time.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// A piece of this size stays in the processor's cache between being read and being used.
pub const PIECE: usize = 128 << 10;

/// The longest that a file system's clock stands still, if it keeps parts of seconds and if it does not.
const TICK: Duration = Duration::from_millis(25);
const COARSE_TICK: Duration = Duration::from_secs(2);

/// The sole right to replace one file, until it is dropped or the process dies.
pub struct Lock {
    path: PathBuf,
    held: File,
    /// The file as it was found or last replaced. A harness that copies over it takes no lock.
    expected: Mutex<Option<Stamp>>,
}

impl Lock {
    pub fn acquire(path: &Path) -> Result<Self> {
        let lock_path = companion(path, "lock");
        let held = File::options().create(true).append(true).open(&lock_path).at(&lock_path)?;
        held.lock().at(&lock_path)?;
        Ok(Self { path: path.to_owned(), held, expected: Stamp::at(path).into() })
    }

    /// Replaces the file, so that after any crash it holds the old bytes or the new ones. Fails,
    /// and changes nothing, if someone else has written the file since the lock was taken.
    pub fn replace(&self, bytes: &[u8]) -> Result<Opened> {
        Ok(self.replace_with(|sink| sink(bytes))?.0)
    }

    /// The same for content that `write` gives piece by piece.
    pub fn replace_with<T>(&self, write: impl FnOnce(Sink) -> Result<T>) -> Result<(Opened, Fingerprint, T)> {
        let draft = companion(&self.path, "new");
        let mut hasher = Xxh3::new();
        let replaced = self.start(&draft).at(&self.path).and_then(|mut file| {
            let output = write(&mut |bytes| {
                hasher.update(bytes);
                file.write_all(bytes).at(&self.path)
            })?;
            // Dated a tick back, so that any later edit gives it another time.
            let dated = SystemTime::now() - TICK;
            file.set_modified(dated).at(&self.path)?;
            self.finish(&file, &draft).at(&self.path)?;
            Ok((file, dated, output))
        });
        // It now holds the old bytes, or on a full disk the last free space.
        fs::remove_file(&draft).ok();
        let (file, dated, output) = replaced?;
        let file = Opened::new(file, &self.path)?;
        // Otherwise it has been edited already, or its file system keeps only coarse times.
        let (seconds, nanoseconds) = file.stamp.modified;
        let settled = UNIX_EPOCH + Duration::new(seconds.unsigned_abs(), nanoseconds as u32) == dated;
        let fingerprint = Fingerprint { stamp: file.stamp, settled, hash: hasher.digest128() };
        Ok((file, fingerprint, output))
    }

    fn start(&self, draft: &Path) -> io::Result<File> {
        fs::remove_file(draft).ok();
        let file = File::create_new(draft)?;
        if let Ok(old) = fs::metadata(&self.path) {
            file.set_permissions(old.permissions())?;
        }
        Ok(file)
    }

    fn finish(&self, file: &File, draft: &Path) -> io::Result<()> {
        file.sync_all()?;
        let mut expected = self.expected.lock().unwrap_or_else(PoisonError::into_inner);
        let is_expected = |path| Stamp::at(path).map(Stamp::of_content) == expected.map(Stamp::of_content);
        let overtaken = || io::Error::other("it was replaced during this write, so nothing was saved; try again");
        let sync_folder = || File::open(self.path.parent().unwrap_or(Path::new(".")))?.sync_all();
        let written = Stamp::of(&file.metadata()?);
        if !is_expected(&self.path) {
            return Err(overtaken());
        }
        if exchange(draft, &self.path).is_ok() {
            sync_folder()?;
            // A copy can begin between the look and the rename. It has then gone into the old file.
            if !is_expected(draft) {
                fs::rename(draft, &self.path)?;
                return Err(overtaken());
            }
        } else {
            fs::rename(draft, &self.path)?;
            sync_folder()?;
        }
        *expected = Some(written);
        Ok(())
    }
}

/// Swaps the names of two files in one step.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn exchange(one: &Path, other: &Path) -> io::Result<()> {
    use nix::fcntl::{AT_FDCWD, RenameFlags, renameat2};
    Ok(renameat2(AT_FDCWD, one, AT_FDCWD, other, RenameFlags::RENAME_EXCHANGE)?)
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child between fork and exec shares the descriptor.
        self.held.unlock().ok();
    }
}

/// What the file system says of one version of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    device: u64,
    inode: u64,
    size: u64,
    modified: (i64, i64),
    changed: (i64, i64),
}

impl Stamp {
    fn at(path: &Path) -> Option<Self> {
        fs::symlink_metadata(path).ok().map(|metadata| Self::of(&metadata))
    }

    /// The part that a rename, a new link or new permissions leave as it is.
    fn of_content(self) -> (u64, u64, (i64, i64)) {
        (self.inode, self.size, self.modified)
    }

    fn of(metadata: &Metadata) -> Self {
        Self {
            device: metadata.dev(),
            inode: metadata.ino(),
            size: metadata.size(),
            modified: (metadata.mtime(), metadata.mtime_nsec()),
            changed: (metadata.ctime(), metadata.ctime_nsec()),
        }
    }

    /// Whether the file system's clock has ticked since the last change, so that any further
    /// change must give another stamp.
    fn is_settled(&self) -> bool {
        let (seconds, nanoseconds) = self.changed;
        let tick = if nanoseconds == 0 { COARSE_TICK } else { TICK };
        let changed = Duration::new(seconds.unsigned_abs(), nanoseconds as u32);
        SystemTime::now().duration_since(UNIX_EPOCH).is_ok_and(|now| now > changed + tick)
    }
}

/// Identifies a file's content: by its stamp once that has settled, by its hash until then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    stamp: Stamp,
    settled: bool,
    hash: u128,
}

impl Fingerprint {
    pub fn has_content_of(&self, other: &Self) -> bool {
        self.hash == other.hash
    }

    /// Whether `path` surely still has this content, at the cost of one `stat`.
    pub fn surely_matches(&self, path: &Path) -> bool {
        self.settled && fs::metadata(path).is_ok_and(|now| Stamp::of(&now) == self.stamp)
    }
}

/// One version of a file, held open so that it stays readable after it is replaced.
#[derive(Debug)]
pub struct Opened {
    file: File,
    path: PathBuf,
    stamp: Stamp,
    settled: bool,
}

impl Opened {
    pub fn open(path: &Path) -> Result<Self> {
        Self::new(File::open(path).at(path)?, path)
    }

    fn new(file: File, path: &Path) -> Result<Self> {
        let stamp = Stamp::of(&file.metadata().at(path)?);
        Ok(Self { file, path: path.to_owned(), stamp, settled: stamp.is_settled() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn size(&self) -> usize {
        self.stamp.size as usize
    }

    pub fn read(&self, start: usize, length: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_onto(start, length, &mut bytes)?;
        Ok(bytes)
    }

    /// Fails if the file has been overwritten in place since it was opened.
    pub fn read_onto(&self, start: usize, length: usize, bytes: &mut Vec<u8>) -> Result<()> {
        let end = bytes.len();
        bytes.resize(end + length, 0);
        let read = self.file.read_exact_at(&mut bytes[end..], start as u64);
        let now = Stamp::of(&self.file.metadata().at(&self.path)?);
        if (now.size, now.modified) != (self.stamp.size, self.stamp.modified) {
            let path = self.path.display();
            return Err(Error::Unusable(format!("{path} was overwritten while it was being read; try again")));
        }
        read.at(&self.path)
    }

    pub fn fingerprint(&self, content: &[u8]) -> Fingerprint {
        Fingerprint { stamp: self.stamp, settled: self.settled, hash: xxh3_128(content) }
    }

    /// If this is the content that `known` was taken of, its fingerprint as of now.
    pub fn confirm(&self, known: &Fingerprint) -> Option<Fingerprint> {
        if known.stamp != self.stamp {
            return None;
        }
        if known.settled {
            return Some(*known);
        }
        let mut hasher = Xxh3::new();
        let read = self.copy_to(&mut |bytes| {
            hasher.update(bytes);
            Ok(())
        });
        (read.is_ok() && hasher.digest128() == known.hash).then_some(Fingerprint { settled: self.settled, ..*known })
    }

    pub fn copy_to(&self, sink: Sink) -> Result<()> {
        let mut piece = Vec::new();
        for start in (0..self.size()).step_by(PIECE) {
            piece.clear();
            self.read_onto(start, PIECE.min(self.size() - start), &mut piece)?;
            sink(&piece)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_within_one_clock_tick_is_noticed() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("db.json");
        fs::write(&path, "old").unwrap();
        let old = Opened::open(&path).unwrap().fingerprint(b"old");
        fs::write(&path, "new").unwrap();
        let new = Opened::open(&path).unwrap();

        let same_tick = Fingerprint { stamp: new.stamp, settled: false, ..old };
        assert!(!same_tick.surely_matches(&path));
        assert_eq!(new.confirm(&same_tick), None);
        assert!(new.confirm(&new.fingerprint(b"new")).is_some());
    }

    #[test]
    fn a_replaced_file_stays_readable_and_an_overwritten_one_does_not() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("db.json");
        let lock = Lock::acquire(&path).unwrap();
        let first = lock.replace(b"first").unwrap();
        let second = lock.replace(b"second").unwrap();
        assert_eq!(first.read(0, 5).unwrap(), b"first");

        fs::write(&path, "by hand, longer").unwrap();
        assert!(second.read(0, 6).unwrap_err().to_string().contains("overwritten"));
    }
}
