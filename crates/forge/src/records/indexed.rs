//! A list in which a record is found by its name or id without reading all the others.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

use super::{CommitStatus, Label, Milestone, Review, Run, User};
use crate::Sha;

/// A shorter list is quicker to read through.
const INDEXED_FROM: usize = 32;

/// It is used and saved as a `Vec`. Clones share their records until one changes.
#[derive(Clone, Default)]
pub struct Indexed<T> {
    records: OnceLock<Arc<Vec<T>>>,
    /// Gives the records of a list that was left unread when the world was loaded.
    unread: Option<Arc<dyn Fn() -> Vec<T> + Send + Sync>>,
    /// Each record's key and position, in order. It is made when it is first needed, and any change drops it.
    index: OnceLock<Arc<[(u64, usize)]>>,
}

/// A list that the store's index can keep apart from the other records, to be read on first use.
pub(crate) trait KeptApart {
    /// If it is long, empties it and returns its JSON.
    fn take_if_long(&mut self) -> Option<Vec<u8>>;

    /// `read` gives what [`Self::take_if_long`] did.
    fn read_later(&mut self, read: Box<dyn Fn() -> Vec<u8> + Send + Sync>);
}

impl<T: Serialize + DeserializeOwned + 'static> KeptApart for Indexed<T> {
    fn take_if_long(&mut self) -> Option<Vec<u8>> {
        let json = (self.len() >= INDEXED_FROM).then(|| serde_json::to_vec(self).ok())??;
        *self = Vec::new().into();
        Some(json)
    }

    fn read_later(&mut self, read: Box<dyn Fn() -> Vec<u8> + Send + Sync>) {
        let parse = move || serde_json::from_slice(&read()).expect("this version of standin wrote it");
        *self = Self { records: OnceLock::new(), unread: Some(Arc::new(parse)), index: OnceLock::new() };
    }
}

impl<T> From<Vec<T>> for Indexed<T> {
    fn from(records: Vec<T>) -> Self {
        Self { records: Arc::new(records).into(), unread: None, index: OnceLock::new() }
    }
}

impl<T: Serialize> Serialize for Indexed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Indexed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from)
    }
}

impl<T: fmt::Debug> fmt::Debug for Indexed<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.as_slice().fmt(formatter)
    }
}

pub trait Keyed {
    /// A hash of what it is looked up by.
    fn key(&self) -> u64;
}

impl<T: Keyed> Indexed<T> {
    /// In order, the records with this `key`, and perhaps others.
    pub fn candidates<F: FnOnce() -> u64>(&self, key: F) -> impl DoubleEndedIterator<Item = &T> + use<'_, T, F> {
        let (all, indexed) =
            if self.len() < INDEXED_FROM { (&self[..], &[][..]) } else { (&[][..], with_key(self.index(), key())) };
        all.iter().chain(indexed.iter().map(|(_, position)| &self[*position]))
    }

    fn index(&self) -> &[(u64, usize)] {
        self.index.get_or_init(|| {
            let mut index: Vec<_> = self.iter().map(T::key).zip(0..).collect();
            index.sort_unstable();
            index.into()
        })
    }
}

/// Those of some `pairs`, which are in order, that start with `key`.
pub fn with_key<T>(pairs: &[(u64, T)], key: u64) -> &[(u64, T)] {
    let rest = &pairs[pairs.partition_point(|(other, _)| *other < key)..];
    &rest[..rest.partition_point(|(other, _)| *other == key)]
}

/// The same in upper and lower case.
pub fn name_key(name: &str) -> u64 {
    xxh3_64(name.to_lowercase().as_bytes())
}

pub fn sha_key(sha: Sha) -> u64 {
    xxh3_64(sha.0.as_bytes())
}

macro_rules! keys {
    ($($type:ty: |$record:ident| $key:expr),* $(,)?) => {$(
        impl Keyed for $type {
            fn key(&self) -> u64 {
                let $record = self;
                $key
            }
        }
    )*};
}

keys! {
    String: |login| name_key(login),
    Label: |label| name_key(&label.name),
    Milestone: |milestone| name_key(&milestone.title),
    User: |user| user.email.as_deref().map_or(0, name_key),
    Run: |run| run.sha.map_or(0, sha_key),
    CommitStatus: |status| sha_key(status.sha),
    super::CheckSuite: |suite| sha_key(suite.sha),
    Review: |review| review.id,
}

impl<T> Deref for Indexed<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        self.records.get_or_init(|| Arc::new(self.unread.as_ref().map_or_else(Vec::new, |read| read())))
    }
}

impl<T: Clone> DerefMut for Indexed<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        self.index.take();
        _ = Deref::deref(self);
        Arc::make_mut(self.records.get_mut().expect("they have just been read"))
    }
}

impl<T: PartialEq> PartialEq for Indexed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<T> FromIterator<T> for Indexed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(records: I) -> Self {
        Vec::from_iter(records).into()
    }
}

impl<'a, T> IntoIterator for &'a Indexed<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T: Clone> IntoIterator for &'a mut Indexed<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator};

    use super::*;

    impl<T: JsonSchema> JsonSchema for Indexed<T> {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            Vec::<T>::schema_name()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            Vec::<T>::json_schema(generator)
        }
    }

    #[test]
    fn a_long_list_is_searched_as_it_is_now() {
        let mut logins: Indexed<String> = (0..100).map(|number| format!("User{}", number % 50)).collect();
        let found = |logins: &Indexed<String>| logins.candidates(|| name_key("user7")).cloned().collect::<Vec<_>>();
        assert_eq!(found(&logins), ["User7", "User7"]);
        logins.remove(7);
        logins[0] = "USER7".into();
        assert_eq!(found(&logins), ["USER7", "User7"]);
    }
}
