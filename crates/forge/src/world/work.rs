//! The mark of a world whose worker has something to do. Looking for it costs one `stat`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use super::{AtPath, Result, World};

impl World {
    fn work_mark(&self) -> PathBuf {
        self.state_dir().join("work-pending")
    }

    pub fn has_work(&self) -> bool {
        self.work_mark().symlink_metadata().is_ok()
    }

    /// Called under the world's lock, before the work is saved.
    pub fn note_work(&self) -> Result<()> {
        match File::create_new(self.work_mark()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            made => made.map(drop).at(self.work_mark()),
        }
    }

    /// Called under the world's lock, once nothing is left.
    pub fn note_no_work(&self) -> Result<()> {
        if self.has_work() { fs::remove_file(self.work_mark()).at(self.work_mark()) } else { Ok(()) }
    }
}
