//! The name of a git object.

use std::fmt;
use std::str::FromStr;

use git2::Oid;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::records::from_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Sha(pub Oid);

/// The null SHA, which names no object.
impl Default for Sha {
    fn default() -> Self {
        Self(Oid::ZERO_SHA1)
    }
}

impl Sha {
    /// What git writes where there is no object.
    pub const ZERO: Self = Self(Oid::ZERO_SHA1);

    /// The first seven digits.
    pub fn short(self) -> String {
        self.to_string()[..7].to_owned()
    }
}

impl FromStr for Sha {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digit = |at: usize| char::from(text.as_bytes()[at]).to_digit(16);
        let byte = |index: usize| Some((digit(2 * index)? << 4 | digit(2 * index + 1)?) as u8);
        let bytes: Option<Vec<u8>> = if text.len() == 40 { (0..20).map(byte).collect() } else { None };
        let oid = bytes.and_then(|bytes| Oid::from_bytes(&bytes).ok());
        oid.map(Self).ok_or_else(|| format!("{text:?} is not a SHA of 40 hexadecimal digits"))
    }
}

impl fmt::Display for Sha {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&crate::world::tokens::hex(self.0.as_bytes()))
    }
}

impl Serialize for Sha {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Sha {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_text(deserializer, "a SHA")
    }
}
