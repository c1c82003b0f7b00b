//! Writers take turns, and those who queue behind one another share one save.
//!
//! A save rewrites the whole file, which takes far longer than a change. So a writer who finds
//! others of this process waiting hands them the records unsaved, with the world's lock, and the last
//! of them saves for all. No writer returns before the file holds its change.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::Store;
use crate::records::Db;
use crate::world::storage::Lock;
use crate::world::{Error, Result};

/// After this a batch takes in no more writers, so that its first is answered and other processes get the lock.
const LONGEST_BATCH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Queue {
    waiting: AtomicUsize,
    batch: Mutex<Option<Batch>>,
}

struct Batch {
    lock: Lock,
    db: Arc<Db>,
    has_changes: bool,
    started: Instant,
    outcome: Outcome,
}

/// Set once, to the error of the save if it failed.
type Outcome = Arc<OnceLock<Option<String>>>;

/// The sole right to change the records. Dropping it gives the turn up, also in a panic.
pub struct Turn<'a> {
    store: &'a Store,
    batch: MutexGuard<'a, Option<Batch>>,
}

impl Store {
    /// Waits for the writers who came first, in this process and in others.
    pub fn take_turn(&self) -> Result<Turn<'_>> {
        self.queue.waiting.fetch_add(1, Ordering::SeqCst);
        let mut batch = self.queue.batch.lock().unwrap_or_else(PoisonError::into_inner);
        self.queue.waiting.fetch_sub(1, Ordering::SeqCst);
        if batch.is_none() {
            let lock = self.lock()?;
            let db = self.load()?;
            *batch = Some(Batch { lock, db, has_changes: false, started: Instant::now(), outcome: Outcome::default() });
        }
        Ok(Turn { store: self, batch })
    }
}

impl Turn<'_> {
    /// With the changes of earlier writers that are not saved yet.
    pub fn records(&self) -> Arc<Db> {
        self.batch.as_ref().expect("a turn has a batch").db.clone()
    }

    /// Returns when the file holds `changed`, or with no change, what this turn has read.
    pub fn end(mut self, changed: Option<Arc<Db>>) -> Result<()> {
        let batch = self.batch.as_mut().expect("a turn has a batch");
        if let Some(db) = changed {
            batch.db = db;
            batch.has_changes = true;
        }
        let outcome = batch.outcome.clone();
        drop(self);
        outcome.wait().clone().map_or(Ok(()), |error| Err(Error::Unusable(error)))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let has_followers = self.store.queue.waiting.load(Ordering::SeqCst) > 0;
        let goes_on = |batch: &Batch| has_followers && batch.has_changes && batch.started.elapsed() < LONGEST_BATCH;
        if let Some(mut batch) = self.batch.take_if(|batch| !goes_on(batch)) {
            let saved = if batch.has_changes { self.store.save(&batch.lock, &mut batch.db) } else { Ok(()) };
            batch.outcome.get_or_init(|| saved.err().map(|error| error.to_string()));
        }
    }
}

impl Drop for Batch {
    /// After a panic in the save, its other writers must not wait for ever.
    fn drop(&mut self) {
        self.outcome.get_or_init(|| Some("the save was cut short".into()));
    }
}
