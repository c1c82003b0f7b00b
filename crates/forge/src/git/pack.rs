//! Packs of objects, for a clone or another origin.

use std::path::Path;

use git2::PackBuilder;

use super::{Git, Sha};
use crate::Result;

impl Git {
    /// All that `wanted` reach, less what a receiver that has `present` already holds.
    fn pack(&self, wanted: &[Sha], present: &[Sha]) -> Result<PackBuilder<'_>> {
        let mut pack = self.repository.packbuilder()?;
        let mut walk = self.revwalk()?;
        for sha in wanted {
            let mut object = self.find_object(sha.0, None)?;
            while let Some(tag) = object.as_tag() {
                pack.insert_object(tag.id(), None)?;
                object = tag.target()?;
            }
            match object.as_commit() {
                Some(commit) => walk.push(commit.id())?,
                None => pack.insert_recursive(object.id(), None)?,
            }
        }
        for commit in present.iter().filter_map(|sha| self.commit_at(*sha).ok()) {
            walk.hide(commit.id())?;
        }
        pack.insert_walk(&mut walk)?;
        Ok(pack)
    }

    /// Writes the pack for a receiver that lacks `wanted` and has `present` into `folder`.
    pub(super) fn write_pack(&self, wanted: &[Sha], present: &[Sha], folder: &Path) -> Result<()> {
        Ok(self.pack(wanted, present)?.write(folder, 0)?)
    }

    /// Copies from another origin all that `wanted` reach, or else everything.
    pub(crate) fn copy_objects(&self, from: &Self, wanted: Option<Vec<Sha>>) -> Result<()> {
        let mut pack = from.pack(wanted.as_deref().unwrap_or_default(), &[])?;
        if wanted.is_none() {
            from.odb()?.foreach(|id| pack.insert_object(*id, None).is_ok())?;
        }
        if pack.object_count() > 0 {
            pack.write(&self.path().join("objects/pack"), 0)?;
        }
        Ok(())
    }
}
