//! Lists that have been worked out from one state of the records, so that paging through one
//! filters and sorts it only once. A change to the records forgets them all.

use std::any::Any;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Range};
use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::View;

/// Past this many bytes, all lists but the newest are forgotten.
const BUDGET: usize = 32 << 20;
/// Roughly what keeping a list costs beside its key and its items.
const OVERHEAD: usize = 128;
/// A list that fits on one page is never asked for twice.
const ONE_PAGE: usize = 100;

#[derive(Debug, Default)]
pub struct Memo(Mutex<Lists>);

#[derive(Debug, Default)]
struct Lists {
    by_key: HashMap<Vec<u8>, Arc<dyn Any + Send + Sync>>,
    bytes: usize,
}

/// Records are cloned in order to be changed.
impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Memo {
    fn lists(&self) -> MutexGuard<'_, Lists> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep<P: Send + Sync + 'static>(&self, key: Vec<u8>, list: Arc<Vec<P>>) {
        let (mut lists, bytes) = (self.lists(), OVERHEAD + key.len() + size_of::<P>() * list.capacity());
        if lists.bytes + bytes > BUDGET {
            *lists = Lists::default();
        }
        lists.bytes += bytes;
        lists.by_key.insert(key, list);
    }
}

/// Keeps every byte that is hashed, so that two keys never collide.
struct Spelling(Vec<u8>);

impl Hasher for Spelling {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    fn finish(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.0)
    }
}

/// Where some records are, in order.
pub struct Places<P>(Arc<Vec<P>>);

impl<P> Deref for Places<P> {
    type Target = [P];

    fn deref(&self) -> &[P] {
        &self.0
    }
}

impl<P> From<Vec<P>> for Places<P> {
    fn from(places: Vec<P>) -> Self {
        Self(Arc::new(places))
    }
}

impl<P> Places<P> {
    /// The records themselves. Skipping to a page opens none of those before it.
    pub fn opened<T>(self, open: impl Fn(&P) -> T) -> impl ExactSizeIterator<Item = T> {
        Opened(0..self.len(), move |index: usize| open(&self[index]))
    }
}

struct Opened<F>(Range<usize>, F);

impl<T, F: Fn(usize) -> T> Iterator for Opened<F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<T> {
        self.0.nth(skipped).map(&self.1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T, F: Fn(usize) -> T> ExactSizeIterator for Opened<F> {}

impl View {
    /// What `work` gives, or gave at this place in the code for the same `key`, user and day.
    /// `key` must hold all else that the list depends on, apart from the records.
    #[track_caller]
    pub fn remembered<P: Send + Sync + 'static, E>(
        &self,
        key: impl Hash,
        work: impl FnOnce() -> Result<Vec<P>, E>,
    ) -> Result<Places<P>, E> {
        let mut spelling = Spelling(Vec::new());
        (Location::caller(), self.login(), self.now().0.div_euclid(24 * 60 * 60), key).hash(&mut spelling);
        let known = self.db.memo.lists().by_key.get(&spelling.0).cloned();
        if let Some(list) = known.and_then(|list| list.downcast().ok()) {
            return Ok(Places(list));
        }
        let list = Arc::new(work()?);
        self.db.memo.keep(spelling.0, Arc::clone(&list));
        Ok(Places(list))
    }

    /// Those of `records`, a list in this view, that `arrange` leaves, in the order that it gives them.
    /// `key` is as for [`Self::remembered`].
    #[track_caller]
    pub fn arranged<'a, T, K: Hash, F: FnOnce(&mut Vec<&'a T>)>(
        &self,
        records: &'a [T],
        key: K,
        arrange: F,
    ) -> impl ExactSizeIterator<Item = &'a T> + use<'a, T, K, F> {
        let start = records.as_ptr().addr();
        let work = || {
            let mut chosen = records.iter().collect();
            arrange(&mut chosen);
            let index = |record: &T| (std::ptr::from_ref(record).addr() - start) / size_of::<T>();
            Ok::<Vec<_>, std::convert::Infallible>(chosen.into_iter().map(index).collect())
        };
        let Ok(places) =
            if records.len() <= ONE_PAGE { work().map(Places::from) } else { self.remembered((start, key), work) };
        places.opened(move |index| &records[*index])
    }
}
