//! A cache of filtered and sorted lists, so that paging through one does that work only once.
//! Any change to the records empties it.

use std::any::Any;
use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Range};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::View;

/// Past this, all lists but the newest are dropped.
const MOST_BYTES: usize = 32 << 20;
/// Roughly what keeping a list costs beside its key and its items.
const OVERHEAD: usize = 128;
/// A list that fits on one page is not worth keeping.
const ONE_PAGE: usize = 100;
const SECONDS_A_DAY: i64 = 24 * 60 * 60;

#[derive(Debug, Default)]
pub struct Memo(Mutex<Lists>);

#[derive(Debug, Default)]
struct Lists {
    by_key: HashMap<Vec<u8>, Arc<dyn Any + Send + Sync>>,
    bytes: usize,
}

/// Records are cloned in order to be changed, so a clone starts empty.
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
        let bytes = OVERHEAD + key.len() + size_of::<P>() * list.capacity();
        let mut lists = self.lists();
        if lists.bytes + bytes > MOST_BYTES {
            *lists = Lists::default();
        }
        lists.bytes += bytes;
        lists.by_key.insert(key, list);
    }
}

/// Turns a key of any type into bytes. All of them are kept, so two keys never collide.
#[derive(Default)]
struct KeyBytes(Vec<u8>);

impl Hasher for KeyBytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    fn finish(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.0)
    }
}

/// A record with its index in the list that holds it. It reads as the record.
pub struct Numbered<'a, T> {
    index: usize,
    pub record: &'a T,
}

impl<T> Deref for Numbered<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.record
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
    /// The list that `work` gives, cached for this user and day. `name` says which list it is, and
    /// `key` holds all else that it depends on, apart from the records.
    pub fn remembered<P: Send + Sync + 'static, E>(
        &self,
        name: &'static str,
        key: impl Hash,
        work: impl FnOnce() -> Result<Vec<P>, E>,
    ) -> Result<Places<P>, E> {
        let mut full_key = KeyBytes::default();
        (name, self.login(), &self.reach, &self.witnessed, self.now().0.div_euclid(SECONDS_A_DAY), key)
            .hash(&mut full_key);
        let known = self.db.memo.lists().by_key.get(&full_key.0).cloned();
        if let Some(list) = known.and_then(|list| list.downcast().ok()) {
            return Ok(Places(list));
        }
        let list = Arc::new(work()?);
        if self.budget().outcome().is_ok() {
            self.db.memo.keep(full_key.0, Arc::clone(&list));
        }
        Ok(Places(list))
    }

    /// Those of `records` that `arrange` leaves, in the order that it gives them. `name` and `key`
    /// are as for [`Self::remembered`], so `key` must also say whose records these are.
    pub fn arranged<'a, T, K: Hash, F: FnOnce(&mut Vec<Numbered<'a, T>>)>(
        &self,
        name: &'static str,
        key: K,
        records: &'a [T],
        arrange: F,
    ) -> impl ExactSizeIterator<Item = &'a T> + use<'a, T, K, F> {
        let work = || -> Result<Vec<usize>, Infallible> {
            let mut chosen = records.iter().enumerate().map(|(index, record)| Numbered { index, record }).collect();
            arrange(&mut chosen);
            Ok(chosen.iter().map(|numbered| numbered.index).collect())
        };
        let Ok(indices) =
            if records.len() <= ONE_PAGE { work().map(Places::from) } else { self.remembered(name, key, work) };
        indices.opened(move |index| &records[*index])
    }
}
