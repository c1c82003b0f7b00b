//! Loading and saving `db.json`, the one source of truth.
//!
//! A small file is parsed whole. A large one gets a disposable index, through which each issue, each
//! pull request and each long list is parsed only when it is asked for.

mod collect;
mod complete;
mod ids;
mod index;
mod issues;
mod migrate;
mod parse;
mod place;
mod render;
mod start;
mod tidy;
mod turns;

use std::sync::{Arc, Mutex, PoisonError};

pub use collect::Replaced;
pub use issues::{Brief, Entry, Issues, Scanner};
pub use parse::parse;
pub use start::Start;
pub use tidy::snake_case;

use super::records::{Db, VERSION};
use crate::world::storage::{Fingerprint, Lock, Opened};
use crate::world::{Result, World};

/// Below this size an index saves less than it costs to keep.
const INDEXED_FROM: usize = 256 << 10;

pub struct Store {
    world: World,
    loaded: Mutex<Option<(Fingerprint, Arc<Db>)>>,
    /// Held while the file is saved or parsed, so that no thread parses what another is about to know.
    changing: Mutex<()>,
    queue: turns::Queue,
}

impl Store {
    pub fn new(world: &World) -> Self {
        Self {
            world: world.clone(),
            loaded: Mutex::default(),
            changing: Mutex::default(),
            queue: turns::Queue::default(),
        }
    }

    /// The records as the file has them now.
    pub fn load(&self) -> Result<Arc<Db>> {
        if let Some(db) = self.surely_current() {
            return Ok(db);
        }
        let _changing = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        let (fingerprint, db) = self.reload(self.known())?;
        self.remember(fingerprint, &db);
        Ok(db)
    }

    fn surely_current(&self) -> Option<Arc<Db>> {
        let (fingerprint, db) = self.known()?;
        fingerprint.surely_matches(self.world.db_path()).then_some(db)
    }

    fn reload(&self, known: Option<(Fingerprint, Arc<Db>)>) -> Result<(Fingerprint, Arc<Db>)> {
        let file = Arc::new(Opened::open(self.world.db_path())?);
        if let Some((known, db)) = known
            && let Some(fingerprint) = file.confirm(&known)
        {
            return Ok((fingerprint, db));
        }
        let is_large = file.size() >= INDEXED_FROM;
        if is_large && let Some((fingerprint, db)) = index::read(&file) {
            return Ok((fingerprint, Arc::new(db)));
        }
        let text = file.read(0, file.size())?;
        let mut db = parse::parse_in_own_format(self.world.db_path(), &text, Some(&self.world))?;
        let fingerprint = file.fingerprint(&text);
        // An index points into the file, so it can serve only a file that is as standin writes it.
        let layout = if is_large && saved_viewer(&text).is_some() { layout_of(&db, &text) } else { None };
        migrate::to_current(&mut db);
        if let Some(layout) = layout {
            layout.attach(&mut db, &file);
            index::write(self.world.db_path(), fingerprint, &db);
        }
        Ok((fingerprint, Arc::new(db)))
    }

    /// The default user, without parsing a file that standin wrote.
    pub fn viewer(&self) -> Result<String> {
        if let Some(db) = self.surely_current() {
            return Ok(db.viewer.clone());
        }
        let file = Opened::open(self.world.db_path())?;
        match saved_viewer(&file.read(0, file.size().min(128))?) {
            Some(viewer) => Ok(viewer.to_owned()),
            None => Ok(self.load()?.viewer.clone()),
        }
    }

    pub fn lock(&self) -> Result<Lock> {
        collect::note_file_elsewhere(&self.world);
        Lock::acquire(self.world.db_path())
    }

    /// Makes the file a copy of `source`'s, which must be in order, and gives it an index if that has one.
    pub fn copy_from(&self, lock: &Lock, source: &Self) -> Result<()> {
        source.load()?;
        let original = Opened::open(source.world.db_path())?;
        let (file, fingerprint, ()) = lock.replace_with(|sink| original.copy_to(sink))?;

        if let Some((_, db)) =
            source.known().filter(|(known, _)| file.size() >= INDEXED_FROM && known.has_content_of(&fingerprint))
        {
            index::write(self.world.db_path(), fingerprint, &db);
        }
        Ok(())
    }

    pub fn save(&self, lock: &Lock, db: &mut Arc<Db>) -> Result<()> {
        let _changing = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        let gh_cache = self.world.current_gh_cache_dir();
        let (file, fingerprint, layout) = lock.replace_with(|sink| render::render(db, sink))?;
        // Mostly there is none.
        std::fs::rename(gh_cache, self.world.current_gh_cache_dir()).ok();
        if file.size() >= INDEXED_FROM {
            layout.attach(Arc::make_mut(db), &Arc::new(file));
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
    let mut text = Vec::new();
    render::render(db, &mut |piece| {
        text.extend(piece);
        Ok(())
    })?;
    Ok(text)
}

/// Where the records of `db` are in `text`, if that is just what standin would save.
fn layout_of(db: &Db, text: &[u8]) -> Option<render::Layout> {
    let mut rest = Some(text);
    let layout = render::render(db, &mut |piece| {
        rest = rest.and_then(|rest| rest.strip_prefix(piece));
        Ok(())
    });
    layout.ok().filter(|_| rest == Some(&[]))
}

fn saved_viewer(text: &[u8]) -> Option<&str> {
    let after_version =
        |version| text.strip_prefix(format!("{{\n  \"version\": {version},\n  \"viewer\": \"").as_bytes());
    let rest = (1..=VERSION).find_map(after_version)?;
    str::from_utf8(&rest[..memchr::memchr(b'"', rest)?]).ok().filter(|viewer| !viewer.is_empty())
}
