//! The refs that an origin started with. A hand-written `db.json` lists none, and copying it over
//! the state must still bring them back.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::Sha;
use crate::world::{AtPath, Result, World};

#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    pub default_branch: String,
    pub refs: BTreeMap<String, Sha>,
    /// The branches that the checkout has beside the default one.
    pub local_branches: Vec<String>,
    /// The origin's packs, and its list of shallow commits: what a checkout can link to.
    pub shared_files: Vec<String>,
}

impl Start {
    /// None for a repository that the world did not start with.
    pub fn load(world: &World, store: u64) -> Option<Self> {
        serde_json::from_slice(&fs::read(path(world, store)).ok()?).ok()
    }

    pub fn save(&self, world: &World, store: u64) -> Result<()> {
        let path = path(world, store);
        serde_json::to_vec_pretty(self).map_err(io::Error::from).and_then(|text| fs::write(&path, text)).at(&path)
    }
}

fn path(world: &World, store: u64) -> PathBuf {
    world.origin_dir(store).join("start.json")
}
