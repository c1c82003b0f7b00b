//! Whether this user made a world here, or it came with a clone, an archive or a copy.
//!
//! Only an own world may execute a job, deliver a webhook or be handed a real token. Its mark is a
//! file that holds its own inode number and time of birth, which no one can know in advance.
//! In a live world it also holds a hash of `live.json`, which says where the token goes.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use super::{AtPath, Result, World};

const LONGEST_MARK: u64 = 256;

impl World {
    pub fn is_own(&self) -> bool {
        // A link could lead to the mark of a world that is the user's own.
        let is_folder = fs::symlink_metadata(self.state_dir()).is_ok_and(|state| state.is_dir());
        is_folder && self.has_true_mark().unwrap_or(false)
    }

    /// Makes the world the user's own.
    pub fn claim(&self) -> Result<()> {
        let path = self.mark_path();
        let mut mark = tempfile::NamedTempFile::new_in(self.state_dir()).at(&path)?;
        let identity = identity(&mark.as_file().metadata().at(&path)?) + &self.live_hash().at(self.live_path())?;
        mark.write_all(identity.as_bytes()).at(&path)?;
        mark.persist(&path).map_err(io::Error::from).at(&path)?;
        Ok(())
    }

    /// Fails unless the world is the user's own. `what` is the thing that it may otherwise not do.
    pub fn require_own(&self, what: &str) -> Result<()> {
        if self.is_own() {
            return Ok(());
        }
        let dir = self.dir().display();
        Err(super::Error::Unusable(format!(
            "you did not make this world here, so it may not {what}; read its policy, then run: standin --world {dir} trust"
        )))
    }

    fn mark_path(&self) -> PathBuf {
        self.state_dir().join("own")
    }

    fn has_true_mark(&self) -> io::Result<bool> {
        let flags = nix::libc::O_NOFOLLOW | nix::libc::O_NONBLOCK;
        let mark = File::options().read(true).custom_flags(flags).open(self.mark_path())?;
        let metadata = mark.metadata()?;
        let mut text = String::new();
        mark.take(LONGEST_MARK).read_to_string(&mut text)?;
        let is_users = metadata.uid() == nix::unistd::geteuid().as_raw() && metadata.nlink() == 1;
        Ok(is_users && text == identity(&metadata) + &self.live_hash()?)
    }

    fn live_hash(&self) -> io::Result<String> {
        Ok(if self.is_live() { crate::assets::sha256(&fs::read(self.live_path())?) } else { String::new() })
    }
}

fn identity(file: &Metadata) -> String {
    match file.created().ok().and_then(|birth| birth.duration_since(UNIX_EPOCH).ok()) {
        Some(birth) => format!("inode {} born {}\n", file.ino(), birth.as_nanos()),
        None => format!("inode {} on device {}\n", file.ino(), file.dev()),
    }
}
