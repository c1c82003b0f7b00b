//! A list in which a record is found by its name or id without reading all the others.

use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{CommitStatus, Label, Milestone, Review, Run, User};
use crate::Sha;

/// A shorter list is quicker to read through.
const INDEXED_FROM: usize = 32;

/// It is used and saved as a `Vec`. The index is made when it is first needed, and any change drops it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Indexed<T> {
    records: Vec<T>,
    /// Each record's key and position, in order.
    #[serde(skip)]
    index: OnceLock<Box<[(u64, usize)]>>,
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
            let mut index: Box<[_]> = self.iter().map(T::key).zip(0..).collect();
            index.sort_unstable();
            index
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
    Review: |review| review.id,
}

impl<T> Deref for Indexed<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.records
    }
}

impl<T> DerefMut for Indexed<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        self.index.take();
        &mut self.records
    }
}

impl<T: PartialEq> PartialEq for Indexed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.records == other.records
    }
}

impl<T> FromIterator<T> for Indexed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(records: I) -> Self {
        Self { records: records.into_iter().collect(), index: OnceLock::new() }
    }
}

impl<'a, T> IntoIterator for &'a Indexed<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Indexed<T> {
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
