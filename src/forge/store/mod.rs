//! Loading and saving `db.json`, the one source of truth.
//!
//! A small file is parsed whole. A large one gets a disposable index, through which issues and
//! pull requests are parsed only when they are asked for.

mod complete;
mod ids;
mod index;
mod issues;
mod parse;
mod place;
mod render;
mod start;
mod tidy;

use std::sync::{Arc, Mutex, PoisonError};

pub use issues::{Brief, Entry, Issues};
pub use parse::parse;
pub use start::Start;

use super::records::{Db, VERSION};
use crate::world::storage::{Fingerprint, Lock, Opened};
use crate::world::{Result, World};

/// Below this size an index saves less than it costs to keep.
const INDEXED_FROM: usize = 256 << 10;

pub struct Store {
    world: World,
    loaded: Mutex<Option<(Fingerprint, Arc<Db>)>>,
}

impl Store {
    pub fn new(world: &World) -> Self {
        Self { world: world.clone(), loaded: Mutex::default() }
    }

    /// The records as the file has them now.
    pub fn load(&self) -> Result<Arc<Db>> {
        let (fingerprint, db) = match self.known() {
            Some((fingerprint, db)) if fingerprint.surely_matches(self.world.db_path()) => {
                return Ok(db);
            }
            known => self.reload(known)?,
        };
        self.remember(fingerprint, &db);
        Ok(db)
    }

    fn reload(&self, known: Option<(Fingerprint, Arc<Db>)>) -> Result<(Fingerprint, Arc<Db>)> {
        let file = Arc::new(Opened::open(self.world.db_path())?);
        if let Some((known, db)) = known
            && let Some(fingerprint) = file.confirm(&known)?
        {
            return Ok((fingerprint, db));
        }
        let is_large = file.size() >= INDEXED_FROM;
        if is_large && let Some((fingerprint, db)) = index::read(&file) {
            return Ok((fingerprint, Arc::new(db)));
        }
        let text = file.read(0, file.size())?;
        let mut db = parse(self.world.db_path(), &text, Some(&self.world))?;
        let fingerprint = file.fingerprint(&text);
        // An index points into the file, so it can serve only a file that is as standin writes it.
        if is_large && saved_viewer(&text).is_some() {
            let rendered = render::render(&db)?;
            if rendered.text == text {
                rendered.attach(&mut db, &file);
                index::write(self.world.db_path(), fingerprint, &db);
            }
        }
        Ok((fingerprint, Arc::new(db)))
    }

    /// The default user, without parsing a file that standin wrote.
    pub fn viewer(&self) -> Result<String> {
        if let Some((_, db)) = self.known().filter(|(known, _)| known.surely_matches(self.world.db_path())) {
            return Ok(db.viewer.clone());
        }
        let file = Opened::open(self.world.db_path())?;
        match saved_viewer(&file.read(0, file.size().min(128))?) {
            Some(viewer) => Ok(viewer.to_owned()),
            None => Ok(self.load()?.viewer.clone()),
        }
    }

    pub fn lock(&self) -> Result<Lock> {
        Lock::acquire(self.world.db_path())
    }

    pub fn save(&self, lock: &Lock, db: &mut Arc<Db>) -> Result<()> {
        let rendered = render::render(db)?;
        let file = Arc::new(lock.replace(&rendered.text)?);
        let fingerprint = file.fingerprint(&rendered.text);
        if file.size() >= INDEXED_FROM {
            rendered.attach(Arc::make_mut(db), &file);
            index::write(self.world.db_path(), fingerprint, db);
        }
        self.remember(fingerprint, db);
        Ok(())
    }

    fn known(&self) -> Option<(Fingerprint, Arc<Db>)> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn remember(&self, fingerprint: Fingerprint, db: &Arc<Db>) {
        *self.loaded.lock().unwrap_or_else(PoisonError::into_inner) = Some((fingerprint, Arc::clone(db)));
    }
}

/// `db` as standin saves it.
pub fn text(db: &Db) -> Result<Vec<u8>> {
    Ok(render::render(db)?.text)
}

fn saved_viewer(text: &[u8]) -> Option<&str> {
    let rest = text.strip_prefix(format!("{{\n  \"version\": {VERSION},\n  \"viewer\": \"").as_bytes())?;
    str::from_utf8(&rest[..memchr::memchr(b'"', rest)?]).ok().filter(|viewer| !viewer.is_empty())
}
