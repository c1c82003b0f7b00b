//! What `db.json` holds. The doc comments here are also the descriptions of its JSON Schema.

mod access;
mod accounts;
mod actions_policy;
mod alerts;
mod apps;
mod belongings;
mod checks;
mod db;
mod deployments;
mod discussions;
mod events;
mod execution;
mod faults;
mod hooks;
mod indexed;
mod issue;
mod projects;
mod releases;
mod repo;
mod reviews;
mod rulesets;
mod runs;
#[cfg(test)]
mod schema;
mod settings;

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Deserializer};

pub use access::*;
pub use accounts::*;
pub use actions_policy::*;
pub use alerts::*;
pub use apps::*;
pub use belongings::*;
pub use checks::*;
pub use db::*;
pub use deployments::*;
pub use discussions::*;
pub use events::*;
pub use execution::*;
pub use faults::*;
pub use hooks::*;
pub use indexed::*;
pub use issue::*;
pub use projects::*;
pub use releases::*;
pub use repo::*;
pub use reviews::*;
pub use rulesets::*;
pub use runs::*;
pub use settings::*;

/// Declares a record. A file must give the `required` fields and may leave out the rest.
/// `always` fields are always saved, `optional` ones only when they are not empty, and
/// `apart` ones as their own attributes say.
macro_rules! record {
    (
        $(#[$meta:meta])*
        $name:ident {
            $(required { $($(#[$required_meta:meta])* $required:ident: $required_type:ty),* $(,)? })?
            $(always { $($(#[$always_meta:meta])* $always:ident: $always_type:ty),* $(,)? })?
            $(optional { $($(#[$optional_meta:meta])* $optional:ident: $optional_type:ty),* $(,)? })?
            $(apart { $($(#[$apart_meta:meta])* $apart:ident: $apart_type:ty),* $(,)? })?
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($($(#[$required_meta])* pub $required: $required_type,)*)?
            $($($(#[$always_meta])* #[serde(default)] pub $always: $always_type,)*)?
            $($(
                $(#[$optional_meta])*
                #[serde(default, skip_serializing_if = "crate::records::is_default")]
                pub $optional: $optional_type,
            )*)?
            $($($(#[$apart_meta])* pub $apart: $apart_type,)*)?
        }
    };
}

/// Declares an enum that is saved as a word and read in any case. The first is the default.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        pub enum $name {
            #[default]
            #[serde(rename = $first_word)]
            $first,
            $(#[serde(rename = $word)] $variant),*
        }

        impl $name {
            pub const ALL: &[Self] = &[Self::$first $(, Self::$variant)*];

            /// As `db.json` and REST spell it.
            pub fn word(self) -> &'static str {
                match self { Self::$first => $first_word, $(Self::$variant => $word),* }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> std::result::Result<Self, String> {
                Self::ALL.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(text)).ok_or_else(|| {
                    format!("{text:?} is not one of {}", concat!($first_word $(, ", ", $word)*))
                })
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                crate::records::from_text(deserializer, concat!("one of ", $first_word $(, ", ", $word)*))
            }
        }
    };
}

pub(crate) use {choice, record};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a JSON string through `FromStr`.
pub(crate) fn from_text<'de, D, T>(deserializer: D, expected: &'static str) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err = String>,
{
    struct Text<T>(&'static str, PhantomData<T>);

    impl<T: FromStr<Err = String>> de::Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(expected, PhantomData))
}
