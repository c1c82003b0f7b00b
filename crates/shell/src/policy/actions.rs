//! `[actions]`: whether a world executes jobs.
//!
//! The forge reads this from the world's own policy for itself, so that it holds on every surface.

use std::path::Path;

use serde::Deserialize;

use super::Policy;

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct Actions {
    execute: Option<bool>,
}

impl Policy {
    /// Each file that says whether to execute jobs, with what it says.
    pub fn execution(&self) -> impl Iterator<Item = (&Path, bool)> {
        self.layers.iter().filter_map(|layer| Some((layer.path.as_path(), layer.file.actions.execute?)))
    }
}
