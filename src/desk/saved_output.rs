//! A stream that is too long for the budget, kept whole at the desk.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Desk;
use crate::confine::TEMPORARY;

const FOLDER: &str = "output";
/// Enough for both streams of the largest batch.
const MOST_FILES: usize = 40;

pub struct SavedOutput {
    desk: Arc<Desk>,
    name: String,
    /// Up to this much is held in memory, since most streams are never cut.
    budget: usize,
    limit: u64,
    held: Vec<u8>,
    total: u64,
    file: Option<io::Result<File>>,
}

impl SavedOutput {
    /// At most `limit` bytes are kept.
    pub fn new(desk: Arc<Desk>, extension: &str, budget: usize, limit: u64) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        // Names sort by age.
        let name =
            format!("{:x}-{:x}-{count}.{extension}", jiff::Timestamp::now().as_millisecond(), std::process::id());
        SavedOutput { desk, name, budget, limit, held: Vec::new(), total: 0, file: None }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let room = self.limit.saturating_sub(self.total) as usize;
        self.total += bytes.len() as u64;
        self.held.extend(&bytes[..bytes.len().min(room)]);
        if self.total > self.budget as u64 {
            self.save();
        }
    }

    /// What the marker says, if the stream is cut.
    pub fn advice(&self) -> String {
        match &self.file {
            Some(Err(error)) => format!("it could not be saved ({error}), so narrow it with grep or tail"),
            _ if self.total > self.limit => format!("the first {} bytes are in {}", self.limit, self.path().display()),
            _ => format!("all of it is in {}", self.path().display()),
        }
    }

    /// Makes [`advice`](Self::advice) true.
    pub fn save(&mut self) {
        if self.total == 0 {
            return;
        }
        let file = self.file.take().unwrap_or_else(|| self.create());
        self.file = Some(file.and_then(|mut file| file.write_all(&self.held).map(|()| file)));
        self.held.clear();
    }

    fn path(&self) -> PathBuf {
        self.desk.home.join(TEMPORARY).join(FOLDER).join(&self.name)
    }

    fn create(&self) -> io::Result<File> {
        let folder = self.desk.folder.folder(TEMPORARY)?.folder(FOLDER)?;
        let mut names = folder.names()?;
        names.sort();
        for old in names.iter().rev().skip(MOST_FILES - 1) {
            // Another call may be removing it too.
            _ = folder.remove(old);
        }
        folder.create(&self.name)
    }
}
