//! What a view has worked out from pairs of commits, since one reply asks for it many times.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::git::FileDiff;
use crate::{Result, Sha};

/// Enough for the commits that one pull request's threads are about.
const MOST_KEPT: usize = 32;

#[derive(Default)]
pub(crate) struct Compared {
    pub(super) files: Memo<Arc<[FileDiff]>>,
    pub(super) test_merges: Memo<Option<Sha>>,
}

#[derive(Default)]
pub(super) struct Memo<T>(RefCell<BTreeMap<(Sha, Sha), T>>);

impl<T: Clone> Memo<T> {
    pub fn get(&self, commits: (Sha, Sha), work_out: impl FnOnce() -> Result<T>) -> Result<T> {
        if let Some(known) = self.0.borrow().get(&commits) {
            return Ok(known.clone());
        }
        let value = work_out()?;
        let mut known = self.0.borrow_mut();
        if known.len() == MOST_KEPT {
            known.clear();
        }
        Ok(known.entry(commits).or_insert(value).clone())
    }
}
