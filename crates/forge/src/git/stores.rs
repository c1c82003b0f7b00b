//! Opening each origin once for a whole call, however many requests it makes.

use std::cell::OnceCell;
use std::sync::{Arc, Mutex, PoisonError};

use super::Git;
use crate::Result;
use crate::world::World;

/// The origins that a session's earlier views have finished with.
pub type IdleStores = Arc<Mutex<Vec<(u64, Git)>>>;

/// The origins that one view is using.
pub struct OpenStores {
    used: List,
    idle: IdleStores,
}

/// It can grow while its items are borrowed.
#[derive(Default)]
struct List(OnceCell<Box<(u64, Git, List)>>);

impl OpenStores {
    pub fn new(idle: IdleStores) -> Self {
        Self { used: List::default(), idle }
    }

    pub fn get(&self, world: &World, store: u64) -> Result<&Git> {
        let mut list = &self.used;
        while let Some((known, git, rest)) = list.0.get().map(|node| &**node) {
            if *known == store {
                return Ok(git);
            }
            list = rest;
        }
        let git = self.take_idle(store).map_or_else(|| Git::open(&world.origin_dir(store)), Ok)?;
        Ok(&list.0.get_or_init(|| Box::new((store, git, List::default()))).1)
    }

    fn take_idle(&self, store: u64) -> Option<Git> {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let position = idle.iter().position(|(known, _)| *known == store)?;
        Some(idle.swap_remove(position).1)
    }
}

impl Drop for OpenStores {
    fn drop(&mut self) {
        while let Some(node) = self.used.0.take() {
            let (store, git, rest) = *node;
            self.idle.lock().unwrap_or_else(PoisonError::into_inner).push((store, git));
            self.used = rest;
        }
    }
}
