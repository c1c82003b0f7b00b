//! The refs that an origin started with. A hand-written `db.json` lists none, and copying it over
//! the state must still bring them back.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::forge::Sha;
use crate::world::{AtPath, Result, World};

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub default_branch: String,
    pub refs: BTreeMap<String, Sha>,
}

impl Start {
    /// None for a repository that the world did not start with.
    pub(super) fn load(world: &World, store: u64) -> Option<Self> {
        serde_json::from_slice(&fs::read(path(world, store)).ok()?).ok()
    }

    pub fn save(&self, world: &World, store: u64) -> Result<()> {
        let path = path(world, store);
        serde_json::to_vec_pretty(self)
            .map_err(io::Error::from)
            .and_then(|text| fs::write(&path, text))
            .at(&path)
    }
}

fn path(world: &World, store: u64) -> PathBuf {
    world.origin_dir(store).join("start.json")
}
