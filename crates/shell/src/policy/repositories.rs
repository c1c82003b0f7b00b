//! `repositories`: those that a live world may read and change, beside the one that it was made for.

use std::path::Path;

use serde::Deserialize;

use super::Policy;

/// `OWNER/NAME`, where either half may be `*`.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(try_from = "String")]
pub struct Repositories(String);

impl TryFrom<String> for Repositories {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_name = |half: &str| half.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        let is_half = |half: &str| half == "*" || !half.is_empty() && is_name(half);
        match text.split_once('/') {
            Some((owner, name)) if is_half(owner) && is_half(name) => Ok(Self(text)),
            _ => Err(format!("{text:?} is not a name such as \"acme/docs\" or \"acme/*\"")),
        }
    }
}

impl Policy {
    /// The names of all files together, each with its file. Only a world that is the user's own goes live.
    pub fn repositories(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.layers
            .iter()
            .flat_map(|layer| layer.file.repositories.iter().map(|it| (layer.path.as_path(), it.0.as_str())))
    }
}
