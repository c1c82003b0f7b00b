//! Where a world keeps its users' desks, which sandboxed commands write.

use std::path::Path;

use super::{World, is_world};

pub const DESKS: &str = "desks";

impl World {
    /// Version 0.2.0 would give that name to the checkout of a repository called so.
    pub fn can_have_desks(&self) -> bool {
        !self.checkout().is_ok_and(|checkout| checkout.ends_with(DESKS))
    }
}

/// A command can make what looks like a world there, with a policy of its choice.
pub(super) fn is_at_a_desk(dir: &Path) -> bool {
    let is_a_worlds = |desks: &Path| desks.ends_with(DESKS) && desks.ancestors().skip(1).take(3).any(is_world);
    dir.ancestors().skip(1).any(is_a_worlds)
}
