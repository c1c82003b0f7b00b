//! A job that is being executed has a ticket in `db.json`, and a folder of that name.
//!
//! ```text
//! state/jobs/TICKET/claim        locked by the worker that executes it; a reset removes it
//! state/jobs/TICKET/steps.json   its steps so far, and N.log for each
//! state/jobs/TICKET/home/        the one folder that it can write
//! state/jobs/TICKET/shelf/       its gh, which it can read
//! ```
//!
//! The job counts only while both its ticket and its claim are there. So nothing that it does reaches another state.

use std::fs::{self, File};
use std::path::PathBuf;
use std::{fmt, io};

use super::{Attempt, JobRef};
use crate::records::{Db, Job, Stopping};
use crate::world::tokens::hex;
use crate::world::{self, AtPath, World};
use crate::{Error, Result};

pub(super) const CLAIM: &str = "claim";
const DIGITS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(String);

impl Ticket {
    /// Called under the world's lock.
    pub(super) fn issue(world: &World) -> world::Result<Self> {
        let mut bytes = [0; DIGITS / 2];
        getrandom::fill(&mut bytes).map_err(io::Error::other).at("the random source")?;
        world.note_work()?;
        Ok(Self(hex(&bytes)))
    }

    /// It becomes part of a path, and `db.json` may have come with a clone.
    fn parse(text: &str) -> Option<Self> {
        (text.len() == DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| Self(text.into()))
    }

    pub(super) fn of(job: &Job) -> Option<Self> {
        Self::parse(job.execution.as_ref()?.ticket.as_ref().filter(|_| !job.is_finished())?)
    }

    /// Those of the jobs in progress, each with what its runner has been told.
    pub fn all(db: &Db) -> Vec<(Self, Option<Stopping>)> {
        jobs(db).filter_map(|of| Some((Self::of(of.job)?, of.job.execution.as_ref()?.stopping))).collect()
    }

    /// Those that have a folder.
    pub fn on_disk(world: &World) -> Vec<Self> {
        let entries = fs::read_dir(world.jobs_dir()).into_iter().flatten().flatten();
        entries.filter_map(|entry| Self::parse(entry.file_name().to_str()?)).collect()
    }

    pub fn folder(&self, world: &World) -> PathBuf {
        world.jobs_dir().join(&self.0)
    }

    pub fn is_claimed(&self, world: &World) -> bool {
        self.folder(world).join(CLAIM).exists()
    }

    /// Makes the job's folder. Keep the file until its processes have ended and the folder is gone.
    pub fn claim(&self, world: &World) -> io::Result<File> {
        fs::create_dir(self.folder(world))?;
        let claim = File::create_new(self.folder(world).join(CLAIM))?;
        claim.lock()?;
        Ok(claim)
    }

    pub(crate) fn job<'a>(&self, world: &World, db: &'a Db) -> Result<JobRef<'a>> {
        let job = jobs(db).find(|of| Self::of(of.job).as_ref() == Some(self));
        job.filter(|_| self.is_claimed(world)).ok_or(Error::BadCredentials)
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn jobs(db: &Db) -> impl Iterator<Item = JobRef<'_>> {
    db.repos().flat_map(|repo| repo.latest_attempts().rev()).flat_map(Attempt::jobs)
}

/// The jobs that a reset has disowned.
#[must_use]
pub struct Disowned(Vec<File>);

impl Disowned {
    /// Call this under the world's lock. A job that the new state also has in progress starts anew.
    pub fn all(world: &World) -> world::Result<Self> {
        let mut claims = Vec::new();
        for ticket in Ticket::on_disk(world) {
            let path = ticket.folder(world).join(CLAIM);
            if let Ok(claim) = File::open(&path) {
                fs::remove_file(&path).or_else(|error| if path.exists() { Err(error) } else { Ok(()) }).at(&path)?;
                claims.push(claim);
            }
        }
        Ok(Self(claims))
    }

    /// Returns when their processes have ended. Call this without the world's lock.
    pub fn wait(self) {
        for claim in self.0 {
            claim.lock_shared().ok();
        }
    }
}
