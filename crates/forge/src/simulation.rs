//! What a test sets about a world, rather than in it: the clock and the faults.
//!
//! Both are kept in `db.json`, so that a reset, or a copy over that file, takes them back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::{SignedDuration, Timestamp};

use crate::records::{Db, Fault};
use crate::world::World;
use crate::{Error, Forge, Result, Time};

const FARTHEST_AHEAD: SignedDuration = SignedDuration::from_hours(100 * 365 * 24);

/// The world's time: the machine's or `STANDIN_NOW`, plus what `standin advance` has added.
pub(crate) fn clock(world: &World, db: &Db) -> Timestamp {
    let ahead = SignedDuration::from_secs(db.clock_ahead.into());
    world.now().saturating_add(ahead).unwrap_or(Timestamp::MAX)
}

fn moved_clock(db: &Db, by: SignedDuration) -> Result<u32> {
    let ahead = by.saturating_add(SignedDuration::from_secs(db.clock_ahead.into()));
    if by.is_negative() || ahead > FARTHEST_AHEAD {
        return Err(Error::Unprocessable("the clock moves only forward, by at most 100 years in all".into()));
    }
    Ok(ahead.as_secs() as u32)
}

impl Forge {
    /// Fails if the clock cannot move so far.
    pub fn check_advance(&self, by: SignedDuration) -> Result<()> {
        moved_clock(&*self.store().load()?, by).map(drop)
    }

    pub fn now(&self) -> Result<Timestamp> {
        Ok(if self.world().is_live() { self.world().now() } else { clock(self.world(), &*self.store().load()?) })
    }

    pub fn advance_clock(&self, by: SignedDuration) -> Result<()> {
        self.adjust(|db| {
            db.clock_ahead = moved_clock(db, by)?;
            Ok(())
        })
    }

    pub fn faults(&self) -> Result<Vec<Fault>> {
        Ok(self.store().load()?.faults.clone())
    }

    pub fn edit_faults<T>(&self, edit: impl FnOnce(&mut Vec<Fault>) -> T) -> Result<T> {
        self.adjust(|db| Ok(edit(&mut db.faults)))
    }

    /// No user makes such an edit, so it is no [`Change`](crate::Change) and has no events.
    pub(crate) fn adjust<T>(&self, edit: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let turn = self.store().take_turn()?;
        let mut db = turn.records();
        let output = edit(Arc::make_mut(&mut db))?;
        turn.end(Some(db))?;
        Ok(output)
    }
}

/// How a fault bends one request's answer. It learns whether the request asked what it is about.
#[derive(Clone)]
pub struct Distortion(Arc<Bent>);

struct Bent {
    fault: Fault,
    was_asked: AtomicBool,
}

impl Distortion {
    pub fn new(fault: Fault) -> Self {
        Self(Arc::new(Bent { fault, was_asked: false.into() }))
    }

    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    pub fn was_asked(&self) -> bool {
        self.0.was_asked.load(Ordering::Relaxed)
    }

    fn strikes(&self) -> bool {
        self.0.was_asked.store(true, Ordering::Relaxed);
        self.fault().strikes_next()
    }
}

impl crate::View {
    /// Whether GitHub is still working out if pull requests can be merged.
    pub fn hides_mergeability(&self) -> bool {
        self.distortions.iter().any(|distortion| distortion.fault().mergeable_unknown && distortion.strikes())
    }

    /// A search finds only what was made by this time.
    pub(crate) fn indexed_until(&self) -> Option<Time> {
        let lag = |distortion: &Distortion| distortion.fault().search_lag.filter(|_| distortion.strikes());
        self.distortions.iter().find_map(lag).map(|seconds| Time(self.now().0 - seconds.ceil() as i64))
    }
}
