//! Ids for the records of a fixture that have none.

use std::collections::HashSet;
use std::fmt::Display;

use xxhash_rust::xxh3::xxh3_64;

/// Derived ids lie in the thousand million from here, and new records' ids above them.
const DERIVED_FROM: u64 = 1_000_000_000;
const NEW_FROM: u64 = 2 * DERIVED_FROM;
/// Records of one list get consecutive ids, so leave room for a long list.
const LONGEST_LIST: u64 = 10_000_000;

/// Gives each record the id that follows from its place, so that it is the same on every load.
pub(super) struct Ids {
    taken: HashSet<u64>,
    highest: u64,
}

impl Ids {
    /// `taken` are the ids that the file gives.
    pub fn besides(taken: HashSet<u64>) -> Self {
        Self { taken, highest: 0 }
    }

    /// `list` names the list that the record is in, and `position` its place there.
    pub fn fill(&mut self, id: &mut u64, list: impl Display, position: usize) {
        if *id == 0 {
            let first = xxh3_64(list.to_string().as_bytes()) % (DERIVED_FROM - LONGEST_LIST);
            *id = DERIVED_FROM + first + position as u64;
            while !self.taken.insert(*id) {
                *id += 1;
            }
        }
        self.highest = self.highest.max(*id);
    }

    /// A number that no id so far exceeds.
    pub fn last(&self) -> u64 {
        self.highest.max(NEW_FROM)
    }
}
