//! The files of deliveries.
//!
//! A request's file is written before `db.json` names it, and is pending until it has an outcome beside
//! it. So the worker never writes `db.json`, and a file that the state does not name counts for nothing.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::records::{BodyFormat, Db, Delivery, Hook, RepoId};
use crate::world::{AtPath, World};
use crate::{Error, Result, Time, Tx, View};

const REQUEST: &str = "request";
const OUTCOME: &str = "outcome";
/// Past either of these, the oldest finished deliveries are forgotten.
const MOST_KEPT: usize = 500;
const MOST_BYTES: u64 = 64 << 20;
/// GitHub does not deliver a larger one.
const LARGEST_PAYLOAD: usize = 25 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub guid: String,
    pub event: String,
    pub action: Option<String>,
    pub repo: Option<RepoId>,
    pub installation: Option<u64>,
    pub redelivery: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub summary: Summary,
    pub url: String,
    pub insecure_ssl: bool,
    pub format: BodyFormat,
    pub headers: BTreeMap<String, String>,
    /// JSON, as it was signed.
    pub payload: String,
}

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub summary: Summary,
    pub delivered_at: Time,
    pub seconds: f64,
    /// `OK`, or what went wrong.
    pub status: String,
    pub reply: Option<Reply>,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub code: u16,
    pub headers: BTreeMap<String, String>,
    pub body: String,
}

impl Outcome {
    pub fn is_success(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| (200..300).contains(&reply.code))
    }
}

fn folder(world: &World) -> PathBuf {
    world.state_dir().join("deliveries")
}

fn path(world: &World, delivery: &Delivery, part: &str) -> PathBuf {
    let guid = delivery.guid.replace(|symbol: char| !symbol.is_ascii_hexdigit(), "");
    folder(world).join(format!("{}-{guid}.{part}", delivery.id))
}

fn write(path: &Path, record: &impl Serialize) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().suffix(&format!(".{REQUEST}")).tempfile_in(folder)?;
    draft.write_all(&serde_json::to_vec(record)?)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    fs::File::open(folder)?.sync_all()
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => Ok(read.and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)).at(path)?),
    }
}

fn is_pending(world: &World, delivery: &Delivery) -> bool {
    !path(world, delivery, OUTCOME).exists() && path(world, delivery, REQUEST).exists()
}

pub(super) fn add(tx: &mut Tx, hook: u64, request: &Request) -> Result<()> {
    if request.payload.len() > LARGEST_PAYLOAD {
        return Ok(());
    }
    let world = tx.world().clone();
    let size = request.payload.len() as u64;
    let delivery = Delivery { id: tx.new_id(), hook, guid: request.summary.guid.clone(), size };
    let path = path(&world, &delivery, REQUEST);
    fs::create_dir_all(folder(&world)).and_then(|()| write(&path, request)).at(&path)?;
    world.note_work()?;

    let kept = &mut tx.db_mut().deliveries;
    kept.push(delivery);
    let mut count = kept.len();
    let mut bytes: u64 = kept.iter().map(|each| each.size.min(MOST_BYTES)).sum();
    kept.retain(|each| {
        let stays = (count <= MOST_KEPT && bytes <= MOST_BYTES) || is_pending(&world, each);
        if !stays {
            count -= 1;
            bytes -= each.size.min(MOST_BYTES);
        }
        stays
    });
    Ok(())
}

/// The deliveries that have not been attempted, oldest first.
pub fn pending<'a>(world: &'a World, db: &'a Db) -> impl Iterator<Item = &'a Delivery> {
    db.deliveries.iter().filter(|delivery| is_pending(world, delivery))
}

/// None once it has been swept away.
pub fn request(world: &World, delivery: &Delivery) -> Result<Option<Request>> {
    read(&path(world, delivery, REQUEST))
}

pub fn finish(world: &World, delivery: &Delivery, outcome: &Outcome) -> Result<()> {
    let path = path(world, delivery, OUTCOME);
    match write(&path, outcome) {
        // A reset has swept the draft away.
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        written => Ok(written.at(&path)?),
    }
}

/// Removes the files that `db` does not name. The caller holds the world's lock.
pub fn sweep(world: &World, db: &Db) -> Result<()> {
    let both = |delivery| [REQUEST, OUTCOME].map(|part| path(world, delivery, part));
    let named: HashSet<_> = db.deliveries.iter().flat_map(both).collect();
    for file in fs::read_dir(folder(world)).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if file.extension().is_some_and(|part| part == REQUEST || part == OUTCOME) && !named.contains(&file) {
            match fs::remove_file(&file) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                removed => removed.at(&file)?,
            }
        }
    }
    Ok(())
}

impl View {
    /// The hook's attempted deliveries by their ids, newest first.
    pub fn deliveries(&self, hook: &Hook) -> impl Iterator<Item = Result<(u64, Outcome)>> {
        let own = self.db().deliveries.iter().rev().filter(|delivery| delivery.hook == hook.id);
        own.filter_map(|delivery| {
            let outcome = read(&path(self.world(), delivery, OUTCOME)).transpose()?;
            Some(outcome.map(|outcome| (delivery.id, outcome)))
        })
    }

    pub fn delivery(&self, hook: &Hook, id: u64) -> Result<(Request, Outcome)> {
        let mut all = self.db().deliveries.iter();
        let delivery =
            all.find(|delivery| delivery.id == id && delivery.hook == hook.id).ok_or_else(Error::not_found)?;
        let outcome = read(&path(self.world(), delivery, OUTCOME))?;
        request(self.world(), delivery)?.zip(outcome).ok_or_else(Error::not_found)
    }
}
