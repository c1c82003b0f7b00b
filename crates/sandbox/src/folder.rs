//! Working in a folder that a tree can write, and may be changing at this moment.
//!
//! Each step takes one name, from an open folder, and follows no link.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use nix::dir::Dir;
use nix::errno::Errno;
use nix::fcntl::{AT_FDCWD, AtFlags, OFlag, openat, renameat};
use nix::sys::stat::{FchmodatFlags, FileStat, Mode, fchmod, fchmodat, fstatat, mkdirat};
use nix::unistd::{UnlinkatFlags, unlinkat};

/// How many folders a walk holds open.
const DEEPEST: usize = 256;
/// What an entry costs at least, so that empty files count too.
const LEAST_SIZE: u64 = 512;
const TO_LIST: OFlag = OFlag::O_DIRECTORY.union(OFlag::O_NOFOLLOW).union(OFlag::O_CLOEXEC);

type Visit<'a> = &'a mut dyn FnMut(&Path, &FileStat) -> bool;

pub struct Folder(OwnedFd);

impl Folder {
    /// No tree may be able to write in the folders above `path`.
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self::enter(AT_FDCWD, path.as_os_str())?)
    }

    /// The folder `name`, which is made if it is missing, or in place of a file or a link.
    pub fn folder(&self, name: impl AsRef<OsStr>) -> io::Result<Self> {
        let name = name.as_ref();
        match Self::enter(self.as_fd(), name) {
            Err(Errno::ENOENT) => {}
            Err(Errno::ENOTDIR | Errno::ELOOP) => self.remove(name)?,
            entered => return Ok(entered?),
        }
        let make = || mkdirat(self, name, Mode::S_IRWXU);
        match make()
            .or_else(|errno| if errno == Errno::EACCES { self.unlock().and_then(|()| make()) } else { Err(errno) })
        {
            Ok(()) | Err(Errno::EEXIST) => Ok(Self::enter(self.as_fd(), name)?),
            Err(errno) => Err(errno.into()),
        }
    }

    pub fn existing(&self, name: impl AsRef<OsStr>) -> io::Result<Self> {
        Ok(Self::enter(self.as_fd(), name.as_ref())?)
    }

    /// Makes `name` a file of these bytes, in one step.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = format!("{name}.{}-{:?}", std::process::id(), std::thread::current().id());
        self.remove(&draft)?;
        self.create(&draft)?.write_all(bytes)?;
        Ok(renameat(self, draft.as_str(), self, name)?)
    }

    /// A new, empty file. It fails if anything has that name.
    pub fn create(&self, name: impl AsRef<OsStr>) -> io::Result<File> {
        let flags = OFlag::O_WRONLY | OFlag::O_CREAT | OFlag::O_EXCL | OFlag::O_CLOEXEC;
        Ok(openat(self, name.as_ref(), flags, Mode::S_IRUSR | Mode::S_IWUSR)?.into())
    }

    /// The plain file `name`, open for reading. It is made if it is missing, or in place of anything else.
    pub fn file(&self, name: &OsStr) -> io::Result<OwnedFd> {
        if self.status(name).is_ok_and(|status| status.st_mode & (libc::S_IFMT | 0o400) != libc::S_IFREG | 0o400) {
            self.remove(name)?;
        }
        let flags = OFlag::O_CREAT | OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK | OFlag::O_CLOEXEC;
        Ok(openat(self, name, flags, Mode::S_IRUSR)?)
    }

    pub fn names(&self) -> io::Result<Vec<OsString>> {
        let mut names = Vec::new();
        for entry in Dir::openat(self, ".", TO_LIST, Mode::empty())?.iter() {
            let name = OsStr::from_bytes(entry?.file_name().to_bytes()).to_owned();
            if name != "." && name != ".." {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// Removes `name` and all beneath it, whatever the modes and the depth. It need not exist.
    pub fn remove(&self, name: impl AsRef<OsStr>) -> io::Result<()> {
        self.remove_within(name.as_ref(), None, 0)
    }

    /// The bytes that it takes on disk. What is too deep to measure counts as more than any limit.
    pub fn size(&self) -> u64 {
        let mut linked = HashSet::new();
        let mut total = 0u64;
        let is_whole = self.walk(&mut |_, status| {
            if status.st_nlink == 1 || linked.insert(status.st_ino) {
                total += (status.st_blocks as u64 * 512).max(LEAST_SIZE);
            }
            true
        });
        if is_whole { total } else { u64::MAX }
    }

    /// Shows `visit` each entry and its path from here, and enters a folder if that returns true.
    /// Returns false if the folders go too deep.
    pub fn walk(&self, visit: Visit) -> bool {
        self.walk_from(Path::new(""), 0, visit)
    }

    /// A folder that its owner has been locked out of is unlocked.
    fn enter(parent: BorrowedFd, name: &OsStr) -> Result<Self, Errno> {
        let open = || openat(parent, name, TO_LIST, Mode::empty()).map(Folder);
        match open() {
            Err(Errno::EACCES) => {
                fchmodat(parent, name, Mode::S_IRWXU, FchmodatFlags::NoFollowSymlink).and_then(|()| open())
            }
            opened => opened,
        }
    }

    fn remove_within(&self, name: &OsStr, top: Option<&Folder>, depth: usize) -> io::Result<()> {
        let folder = match Self::enter(self.as_fd(), name) {
            Err(Errno::ENOENT) => return Ok(()),
            Err(Errno::ENOTDIR | Errno::ELOOP) => return Ok(unlinkat(self, name, UnlinkatFlags::NoRemoveDir)?),
            entered => entered?,
        };
        folder.unlock()?;
        if let Some(top) = top.filter(|_| depth == DEEPEST) {
            // Moved to the top, where a later round finds it.
            let spare_name = format!("deep-{}", self.status(name)?.st_ino);
            top.remove_within(spare_name.as_ref(), None, 0)?;
            return Ok(renameat(self, name, top, spare_name.as_str())?);
        }
        loop {
            let names = folder.names()?;
            if names.is_empty() {
                return Ok(unlinkat(self, name, UnlinkatFlags::RemoveDir)?);
            }
            for name in names {
                folder.remove_within(&name, top.or(Some(&folder)), depth + 1)?;
            }
        }
    }

    /// What vanishes during the walk is left out.
    fn walk_from(&self, path: &Path, depth: usize, visit: Visit) -> bool {
        for name in self.names().unwrap_or_default() {
            let Ok(status) = self.status(&name) else { continue };
            let path = path.join(&name);
            if !visit(&path, &status) || status.st_mode & libc::S_IFMT != libc::S_IFDIR {
                continue;
            }
            let Ok(folder) = Self::enter(self.as_fd(), &name) else { continue };
            // A folder that hides its contents is opened up for the while.
            let mode = Mode::from_bits_truncate(status.st_mode);
            let was_locked = !mode.contains(Mode::S_IRUSR | Mode::S_IXUSR) && folder.unlock().is_ok();
            let is_whole = depth < DEEPEST && folder.walk_from(&path, depth + 1, visit);
            if was_locked {
                _ = fchmod(&folder, mode);
            }
            if !is_whole {
                return false;
            }
        }
        true
    }

    /// Gives its owner every right, and others none.
    pub fn unlock(&self) -> Result<(), Errno> {
        fchmod(self, Mode::S_IRWXU)
    }

    fn status(&self, name: &OsStr) -> Result<FileStat, Errno> {
        fstatat(self, name, AtFlags::AT_SYMLINK_NOFOLLOW)
    }
}

impl AsFd for Folder {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
