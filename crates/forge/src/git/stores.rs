//! Opening each store once for a whole call, however many requests it makes.

use std::cell::OnceCell;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Git;
use super::layers::{self, Draft, Front, Objects};
use crate::Result;
use crate::records::Db;
use crate::world::World;

/// Where a view gets its stores. Clones give the same ones.
#[derive(Clone)]
pub enum Stores {
    ToRead(Arc<Mutex<Shared>>),
    ToWrite(Arc<Drafts>),
}

/// What the views of one session share.
#[derive(Default)]
pub struct Shared {
    /// What earlier views have finished with.
    idle: Vec<Open>,
    /// How many times the session has saved, and the layers that it saved last.
    saves: usize,
    saved: BTreeMap<String, String>,
}

struct Open {
    objects: Objects,
    git: Git,
    _front: Option<Front>,
}

/// The objects that one transaction writes, which no one else sees until it is saved.
pub struct Drafts {
    before: Arc<Db>,
    by_store: Mutex<BTreeMap<u64, Draft>>,
}

impl Stores {
    pub fn to_read() -> Self {
        Self::ToRead(Arc::default())
    }

    /// From now on the session's older views read the objects of `db`, so that a reply can show what was just written.
    pub fn note_save(&self, db: &Db) {
        if let Some(mut shared) = self.shared() {
            shared.saves += 1;
            shared.saved.clone_from(&db.layers);
        }
    }

    fn shared(&self) -> Option<MutexGuard<'_, Shared>> {
        match self {
            Self::ToRead(shared) => Some(shared.lock().unwrap_or_else(PoisonError::into_inner)),
            Self::ToWrite(_) => None,
        }
    }

    fn open(&self, world: &World, objects: Objects) -> Result<Open> {
        let shared = match self {
            Self::ToRead(shared) => shared,
            Self::ToWrite(drafts) => {
                return Ok(Open { git: drafts.open(world, objects.store)?, objects, _front: None });
            }
        };
        let idle = &mut shared.lock().unwrap_or_else(PoisonError::into_inner).idle;
        // A call that goes on after a write has no more use for the state before it.
        idle.retain(|open| open.objects.store != objects.store || open.objects == objects);
        if let Some(position) = idle.iter().position(|open| open.objects == objects) {
            return Ok(idle.swap_remove(position));
        }
        match Front::shared(world, &objects) {
            Ok(front) => Ok(Open { git: Git::open(front.path())?, objects, _front: Some(front) }),
            // The world cannot be written, so reading cannot add to the origin either.
            Err(_) if objects.are_only_the_origin() => {
                Ok(Open { git: Git::open(&world.origin_dir(objects.store))?, objects, _front: None })
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Drafts {
    pub fn new(before: Arc<Db>) -> Arc<Self> {
        Arc::new(Self { before, by_store: Mutex::default() })
    }

    fn open(&self, world: &World, store: u64) -> Result<Git> {
        let mut drafts = self.by_store.lock().unwrap_or_else(PoisonError::into_inner);
        let draft = match drafts.entry(store) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Draft::new(world, &self.before, store)?),
        };
        Git::open(draft.path())
    }

    /// Puts what was written safely on the disk, and names it in `after`.
    pub fn seal(&self, world: &World, after: &mut Arc<Db>) -> Result<()> {
        let stores = |db: &Db| db.stores().collect::<BTreeSet<_>>();
        let in_use = stores(after);
        for &store in in_use.difference(&stores(&self.before)) {
            self.open(world, store)?;
        }
        let mut named = after.layers.clone();
        named.retain(|store, _| store.parse().is_ok_and(|store| in_use.contains(&store)));
        let drafts = std::mem::take(&mut *self.by_store.lock().unwrap_or_else(PoisonError::into_inner));
        for (store, draft) in drafts.into_iter().filter(|(store, _)| in_use.contains(store)) {
            named.extend(draft.seal(world, &self.before, after)?.map(|layer| (store.to_string(), layer)));
        }
        if named != after.layers {
            Arc::make_mut(after).layers = named;
            layers::make_current(world, after);
        }
        Ok(())
    }
}

/// The stores that one view is using.
pub struct OpenStores {
    used: List,
    pub source: Stores,
    saves_before: usize,
}

/// It can grow while its items are borrowed.
#[derive(Default)]
struct List(OnceCell<Box<(Open, List)>>);

impl OpenStores {
    pub fn new(source: Stores) -> Self {
        let saves_before = source.shared().map_or(0, |shared| shared.saves);
        Self { used: List::default(), source, saves_before }
    }

    pub fn get(&self, world: &World, db: &Db, store: u64) -> Result<&Git> {
        let objects = match self.source.shared().filter(|shared| shared.saves > self.saves_before) {
            Some(shared) => Objects::among(&shared.saved, store),
            None => Objects::of(db, store),
        };
        let mut list = &self.used;
        while let Some((open, rest)) = list.0.get().map(|node| &**node) {
            if open.objects == objects {
                return Ok(&open.git);
            }
            list = rest;
        }
        let open = self.source.open(world, objects)?;
        Ok(&list.0.get_or_init(|| Box::new((open, List::default()))).0.git)
    }
}

impl Drop for OpenStores {
    fn drop(&mut self) {
        let Some(mut shared) = self.source.shared() else {
            return;
        };
        while let Some(node) = self.used.0.take() {
            let (open, rest) = *node;
            shared.idle.push(open);
            self.used = rest;
        }
    }
}
