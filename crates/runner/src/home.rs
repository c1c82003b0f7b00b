//! The job's home, laid out as on GitHub. This is all that the runner does there from outside the tree.

use std::ffi::OsStr;
use std::fs::{File, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path};

use nix::fcntl::{OFlag, openat};
use nix::sys::stat::Mode;
use sandbox::Folder;

use crate::ActionFile;

pub const WORK: &str = "work";
pub const TEMP: &str = "work/_temp";
pub const TOOLS: &str = "work/_tool";
pub const ACTIONS: &str = "work/_actions";
pub const EVENT: &str = "work/_temp/_github_workflow/event.json";
const LINK_MODE: u32 = 0o120000;

/// Each `path` is relative to it.
pub struct Home {
    folder: Folder,
    pub path: String,
    pub workspace: String,
}

impl Home {
    pub fn furnish(path: &Path, repo_name: &str) -> io::Result<Self> {
        let text = path.to_str().ok_or_else(|| io::Error::other("the path of the job's folder is not UTF-8"))?;
        let workspace = format!("{WORK}/{repo_name}/{repo_name}");
        let home = Home { folder: Folder::open(path)?, path: text.into(), workspace: format!("{text}/{workspace}") };
        for folder in [&workspace, TEMP, TOOLS] {
            home.parent_of(&format!("{folder}/any"))?;
        }
        Ok(home)
    }

    pub fn absolute(&self, path: &str) -> String {
        format!("{}/{path}", self.path)
    }

    /// A new file, in place of whatever had that name.
    pub fn create(&self, path: &str) -> io::Result<File> {
        let (folder, name) = self.parent_of(path)?;
        folder.remove(name)?;
        folder.create(name)
    }

    pub fn write(&self, path: &str, content: &[u8]) -> io::Result<()> {
        self.create(path)?.write_all(content)
    }

    pub fn remove(&self, path: &str) -> io::Result<()> {
        let (folder, name) = self.parent_of(path)?;
        folder.remove(name)
    }

    /// Opens a file and removes its name. What is missing, or is no plain file, reads as empty.
    pub fn take(&self, path: &str) -> io::Result<File> {
        let (folder, name) = self.parent_of(path)?;
        let file = plain(folder.file(name)?.into())?;
        folder.remove(name)?;
        Ok(file)
    }

    /// The plain file at an absolute path, if it is in the home and no link leads to it.
    pub fn open(&self, absolute: &Path) -> io::Result<File> {
        let path = absolute.strip_prefix(&self.path).map_err(|_| io::Error::other("it is outside the job's home"))?;
        let mut opened = vec![];
        for part in path.components() {
            if part == Component::ParentDir {
                opened.pop().ok_or_else(|| io::Error::other("it is outside the job's home"))?;
                continue;
            }
            let parent = opened.last().map_or(self.folder.as_fd(), File::as_fd);
            let flags = OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK | OFlag::O_CLOEXEC;
            opened.push(File::from(openat(parent, part.as_os_str(), flags, Mode::empty())?));
        }
        plain(opened.pop().ok_or(io::ErrorKind::IsADirectory)?)
    }

    pub fn unpack(&self, folder: &str, files: &[ActionFile]) -> io::Result<()> {
        for file in files {
            let path = format!("{folder}/{}", file.path);
            if file.mode == LINK_MODE {
                let (folder, name) = self.parent_of(&path)?;
                nix::unistd::symlinkat(OsStr::from_bytes(&file.content), &folder, name)?;
            } else {
                let mut created = self.create(&path)?;
                created.write_all(&file.content)?;
                created.set_permissions(Permissions::from_mode(file.mode & 0o755))?;
            }
        }
        Ok(())
    }

    /// The folder that `path` is in, which is made if need be, and the last name.
    fn parent_of<'p>(&self, path: &'p str) -> io::Result<(Folder, &'p OsStr)> {
        let names: Vec<_> = path.split('/').collect();
        let is_sound = names.iter().all(|name| !matches!(*name, "" | "." | ".."));
        let ([first, between @ .., last], true) = (names.as_slice(), is_sound) else {
            return Err(io::Error::other(format!("'{path}' cannot name a file")));
        };
        let mut folder = self.folder.folder(first)?;
        for name in between {
            folder = folder.folder(name)?;
        }
        Ok((folder, OsStr::new(*last)))
    }
}

fn plain(file: File) -> io::Result<File> {
    if file.metadata()?.is_file() { Ok(file) } else { Err(io::Error::other("it is not a plain file")) }
}

/// All of a text file of at most `limit` bytes, without a byte order mark.
pub fn read_text(file: File, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {} KiB", limit >> 10)));
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}
