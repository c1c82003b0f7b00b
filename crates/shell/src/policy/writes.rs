//! A policy's limits on changes to the world. The gateway holds every surface to them.

use std::collections::BTreeMap;
use std::path::Path;

use super::Policy;
use super::file::User;

/// What one policy file says about changes.
pub struct WriteLimits<'a> {
    pub path: &'a Path,
    /// The only kinds of change, for every user.
    pub changes: Option<&'a [String]>,
    /// The only refs that a push may move.
    pub branches: Option<&'a [String]>,
    pub force_push: Option<bool>,
    pub delete_branches: Option<bool>,
    pub users: &'a BTreeMap<String, User>,
}

impl Policy {
    /// A change has to be within those of every file.
    pub fn write_limits(&self) -> impl Iterator<Item = WriteLimits<'_>> {
        self.layers.iter().map(|layer| WriteLimits {
            path: &layer.path,
            changes: layer.file.changes.as_deref(),
            branches: layer.file.branches.as_deref(),
            force_push: layer.file.force_push,
            delete_branches: layer.file.delete_branches,
            users: &layer.file.users,
        })
    }
}
