//! Which git objects belong to a state of the world.
//!
//! An *origin* holds the history that the world was made with, and never changes. Each write that
//! adds objects or moves a ref makes a *layer*: a file that lists the packs which the state has
//! beyond its origin. `db.json` names its layers, and layers never change either. So a copy of
//! `db.json` has exactly the objects that it had when it was made, and none of any other state.
//!
//! git and libgit2 see a state through a [`Front`].

mod front;
mod seal;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

pub(crate) use front::Front;
pub(crate) use seal::{Draft, objects_in_pack};

use super::{Git, Sha};
use crate::assets::is_sha256;
use crate::records::Db;
use crate::world::storage::{link_or_copy, remove_folder};
use crate::world::{AtPath, Error, Result, World};

#[derive(Clone, Serialize, Deserialize)]
struct Layer {
    store: u64,
    /// The layer that this one followed.
    parent: Option<String>,
    /// False for a repository that was created in the world. An origin with its number is another's.
    has_origin: bool,
    packs: Vec<Pack>,
    /// A hash of the refs, so that states with other trial merges have other fronts.
    refs: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct Pack {
    name: String,
    /// About the size of its objects, uncompressed.
    weight: usize,
}

/// The objects of one store in one state.
#[derive(Clone, PartialEq)]
pub(crate) struct Objects {
    pub store: u64,
    /// None while there is only the origin.
    layer: Option<String>,
}

impl Objects {
    pub fn of(db: &Db, store: u64) -> Self {
        Self::among(&db.layers, store)
    }

    pub fn among(layers: &BTreeMap<String, String>, store: u64) -> Self {
        Self { store, layer: layers.get(&store.to_string()).cloned() }
    }

    pub fn are_only_the_origin(&self) -> bool {
        self.layer.is_none()
    }

    /// Whether these came from `earlier` by writes alone, and so include them.
    pub fn follow(&self, earlier: &Self, world: &World) -> Result<bool> {
        let mut step = self.clone();
        while step != *earlier && step.layer.is_some() {
            step.layer = step.load(world)?.parent;
        }
        Ok(step == *earlier)
    }

    fn load(&self, world: &World) -> Result<Layer> {
        let Some(name) = &self.layer else {
            return Ok(Layer {
                store: self.store,
                parent: None,
                has_origin: true,
                packs: Vec::new(),
                refs: String::new(),
            });
        };
        let path = pooled(world, name, "json");
        if !is_sha256(name) || !path.exists() {
            return Err(missing(world));
        }
        let layer: Layer = serde_json::from_slice(&fs::read(&path).at(&path)?).map_err(io::Error::from).at(&path)?;
        let is_there = |pack: &Pack| {
            is_sha256(&pack.name) && PACK_FILES.iter().all(|kind| pooled(world, &pack.name, kind).exists())
        };
        if layer.packs.iter().all(is_there) { Ok(layer) } else { Err(missing(world)) }
    }

    /// git's commit graph, which need not exist.
    fn graph(&self, world: &World) -> PathBuf {
        let own = self.layer.as_ref().map(|name| pooled(world, name, "graph"));
        own.filter(|path| path.exists()).unwrap_or_else(|| world.origin_dir(self.store).join(GRAPH))
    }

    /// Keeps the commit graph that has been written in `front`, for this state and those that follow it.
    pub fn keep_graph(&self, world: &World, front: &Path) {
        if let Some(name) = &self.layer {
            // Without it, walks are only slower.
            let kept = pooled(world, name, "graph");
            fs::remove_file(&kept).ok();
            fs::hard_link(front.join(GRAPH), kept).ok();
        }
    }
}

/// Where a repository has its commit graph.
pub const GRAPH: &str = "objects/info/commit-graph";
/// How the name of a layer's pack starts in an origin. It may hold what only a fork has.
pub const FOLDED: &str = "pack-folded-";
/// A pack counts once its index is there, so that comes last.
const PACK_FILES: [&str; 2] = ["pack", "idx"];

fn pooled(world: &World, name: &str, kind: &str) -> PathBuf {
    world.layers_dir().join(format!("{name}.{kind}"))
}

fn missing(world: &World) -> Error {
    Error::Unusable(format!(
        "{} names git objects that this world lacks: it is another world's, or a copy that was unused for many resets. \
         Run standin reset, and keep states with standin snapshot",
        world.db_path().display()
    ))
}

/// For a world that is being made from another's state: puts the objects of `db` in the origins,
/// and drops those of every other state.
pub fn fold_into_origins(world: &World, db: &mut Db) -> crate::Result<()> {
    for objects in db.stores().map(|store| Objects::of(db, store)) {
        let layer = objects.load(world)?;
        let origin = world.origin_dir(objects.store);
        if !layer.has_origin {
            remove_folder(&origin)?;
        }
        Git::open(&origin)?;
        for pack in &layer.packs {
            for kind in PACK_FILES {
                let target = origin.join(format!("objects/pack/{FOLDED}{}.{kind}", pack.name));
                if !target.exists() {
                    link_or_copy(&pooled(world, &pack.name, kind), &target).at(&target)?;
                }
            }
        }
    }
    db.layers.clear();
    Ok(remove_folder(&world.layers_dir())?)
}

/// Writes into `folder` a pack of all that `wanted` reach in the primary repository of `db`, less
/// what `present` reach.
pub fn write_pack(world: &World, db: &Db, wanted: &[Sha], present: &[Sha], folder: &Path) -> crate::Result<()> {
    let front = Front::shared(world, &Objects::of(db, db.primary.store))?;
    Git::open(front.path())?.write_pack(wanted, present, folder)
}

/// Makes the fronts of `db`, so that it can be read on a full disk, and removes the others.
pub fn make_current(world: &World, db: &Db) {
    let layered = db.layers.keys().filter_map(|store| store.parse().ok());
    for store in layered {
        // A read makes it, or says why it cannot.
        Front::shared(world, &Objects::of(db, store)).ok();
    }
    front::remove_unused(world, db);
}
