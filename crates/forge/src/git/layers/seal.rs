//! Making a layer of what a transaction has written.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use git2::{Oid, Repository};
use xxhash_rust::xxh3::Xxh3;

use super::{Front, Layer, Objects, PACK_FILES, Pack, pooled};
use crate::assets::sha256;
use crate::records::Db;
use crate::world::storage::{Lock, link_or_copy};
use crate::world::{AtPath, World};
use crate::{Result, Sha};

/// A pack of this weight is never packed again.
const HEAVY: usize = 2 << 20;
/// What an object weighs beside its content.
const OVERHEAD: usize = 100;

/// Where one transaction writes the objects of one store.
pub struct Draft {
    front: Front,
    before: Objects,
    layer: Layer,
    is_new_store: bool,
    /// How many objects of trial merges it took over from the readers of the state before.
    inherited: usize,
}

impl Draft {
    /// `db` is the state that the transaction started from.
    pub fn new(world: &World, db: &Db, store: u64) -> Result<Self> {
        let is_new_store = !db.stores().any(|known| known == store);
        let before = if is_new_store { Objects { store, layer: None } } else { Objects::of(db, store) };
        let mut layer = before.load(world)?;
        layer.has_origin &= !is_new_store;
        let front = Front::of_layer(world, &before, &layer)?;
        let inherited = match Front::existing(world, &before).filter(|_| !is_new_store) {
            Some(shared) => link_loose_objects(shared.path(), front.path()).at(front.path())?,
            None => 0,
        };
        Ok(Self { front, before, layer, is_new_store, inherited })
    }

    pub fn path(&self) -> &Path {
        self.front.path()
    }

    /// Puts the new objects safely on the disk, and names the layer that has them. None if the
    /// step from `before` to `after` needs no layer.
    pub fn seal(&self, world: &World, before: &Db, after: &Db) -> Result<Option<String>> {
        let store = self.before.store;
        let loose = loose_objects(self.path()).at(self.path())?;
        let received = self.front.own_packs().at(self.path())?;
        let refs = hash_of_refs(after, store);
        let has_new_objects = loose.len() > self.inherited || !received.is_empty();
        if !has_new_objects && !self.is_new_store && refs == hash_of_refs(before, store) {
            return Ok(None);
        }
        fs::create_dir_all(world.layers_dir()).at(world.layers_dir())?;
        // Writers of other files than the world's own `db.json` share the layers.
        let _sole_writer = Lock::acquire(&world.layers_dir())?;
        let packs = self.packs_with(world, loose, &received)?;
        let layer = Layer { parent: self.before.layer.clone(), packs, refs, ..self.layer };
        let text = serde_json::to_vec(&layer).expect("a layer has text keys only");
        let name = sha256(&text);
        let file = self.path().join("layer.json");
        fs::write(&file, text).and_then(|()| publish(&file, &pooled(world, &name, "json"))).at(&file)?;
        if let Some(parent) = &layer.parent {
            fs::hard_link(pooled(world, parent, "graph"), pooled(world, &name, "graph")).ok();
        }
        File::open(world.layers_dir()).and_then(|dir| dir.sync_all()).at(world.layers_dir())?;
        Ok(Some(name))
    }

    /// The packs of the next layer. A new pack takes in those before it that are no heavier, so that
    /// their number grows only with the logarithm of the number of writes.
    fn packs_with(&self, world: &World, mut unpacked: BTreeSet<Oid>, received: &[PathBuf]) -> Result<Vec<Pack>> {
        let repository = Repository::open_bare(self.path())?;
        let mut packs = self.layer.packs.clone();
        for index in received {
            let ids = objects_in_pack(index).at(index)?;
            if weight(&repository, &ids)? < HEAVY {
                unpacked.extend(ids);
            } else {
                packs.insert(0, Pack { name: adopt(world, index, &ids)?, weight: HEAVY });
            }
        }
        if unpacked.is_empty() {
            return Ok(packs);
        }
        let mut total = weight(&repository, &unpacked)?;
        while let Some(lighter) = packs.pop_if(|last| last.weight < HEAVY && last.weight <= total.saturating_mul(2)) {
            let index = pooled(world, &lighter.name, "idx");
            unpacked.extend(objects_in_pack(&index).at(&index)?);
            total += lighter.weight;
        }
        let mut builder = repository.packbuilder()?;
        unpacked.iter().try_for_each(|id| builder.insert_object(*id, None))?;
        builder.write(self.path(), 0)?;
        let index = self.path().join(format!("pack-{}.idx", builder.name()?.unwrap_or_default()));
        packs.push(Pack { name: adopt(world, &index, &unpacked)?, weight: total });
        let mut seen = BTreeSet::new();
        packs.retain(|pack| seen.insert(pack.name.clone()));
        Ok(packs)
    }
}

/// Counting stops at [`HEAVY`].
fn weight(repository: &Repository, ids: &BTreeSet<Oid>) -> Result<usize> {
    let objects = repository.odb()?;
    let mut total = 0;
    for id in ids {
        total += OVERHEAD + objects.read_header(*id)?.0;
        if total >= HEAVY {
            return Ok(HEAVY);
        }
    }
    Ok(total)
}

/// Moves a pack among the layers. It is named by its objects, since its bytes vary from run to run.
fn adopt(world: &World, index: &Path, ids: &BTreeSet<Oid>) -> Result<String> {
    let name = sha256(&ids.iter().flat_map(Oid::as_bytes).copied().collect::<Vec<_>>());
    if !PACK_FILES.iter().all(|kind| pooled(world, &name, kind).exists()) {
        fs::remove_file(pooled(world, &name, "idx")).ok();
        for kind in PACK_FILES {
            publish(&index.with_extension(kind), &pooled(world, &name, kind)).at(index)?;
        }
    }
    Ok(name)
}

/// The file keeps its first name too, since the transaction may still read it.
fn publish(file: &Path, target: &Path) -> io::Result<()> {
    let second_name = file.with_extension("moving");
    link_or_copy(file, &second_name)?;
    File::open(&second_name)?.sync_all()?;
    fs::rename(second_name, target)
}

/// Read from a pack's index, which has a header, 256 running counts and then the names.
pub fn objects_in_pack(index: &Path) -> io::Result<BTreeSet<Oid>> {
    let damaged = || io::Error::other("this is not the index of a pack");
    let bytes = fs::read(index)?;
    let (count, names) = bytes.get(8 + 255 * 4..).and_then(<[u8]>::split_first_chunk).ok_or_else(damaged)?;
    let names = names.get(..u32::from_be_bytes(*count) as usize * 20).ok_or_else(damaged)?;
    names.chunks(20).map(|name| Oid::from_bytes(name).map_err(io::Error::other)).collect()
}

fn loose_objects(repository: &Path) -> io::Result<BTreeSet<Oid>> {
    let mut ids = BTreeSet::new();
    for folder in fs::read_dir(repository.join("objects"))? {
        let folder = folder?;
        if folder.file_name().len() != 2 {
            continue;
        }
        for file in fs::read_dir(folder.path())? {
            let name = format!("{}{}", folder.file_name().display(), file?.file_name().display());
            ids.extend(name.parse::<Sha>().map(|sha| sha.0));
        }
    }
    Ok(ids)
}

fn link_loose_objects(from: &Path, to: &Path) -> io::Result<usize> {
    let ids = loose_objects(from)?;
    for id in &ids {
        let name = id.to_string();
        let folder = Path::new("objects").join(&name[..2]);
        fs::create_dir_all(to.join(&folder))?;
        let file = folder.join(&name[2..]);
        link_or_copy(&from.join(&file), &to.join(&file))?;
    }
    Ok(ids.len())
}

fn hash_of_refs(db: &Db, store: u64) -> String {
    let mut hasher = Xxh3::new();
    for (name, sha) in db.stored_repos().filter(|repo| repo.store == store).flat_map(|repo| &repo.refs) {
        hasher.update(name.as_bytes());
        hasher.update(sha.0.as_bytes());
    }
    format!("{:032x}", hasher.digest128())
}
