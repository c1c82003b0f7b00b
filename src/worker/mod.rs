//! A world's one worker, which does slow work outside the world's lock.
//!
//! A transaction that leaves work marks the world before it is saved, and wakes the worker afterwards. The
//! worker clears the mark and gives up its own lock while it holds the world's. So a writer either finds
//! no worker, and starts one, or finds one that is going to see its work.
//!
//! To add a kind of work, give [`KINDS`] a function that lists its tasks.

mod deliver;
mod start;

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use forge::world::{AtPath, Error, World};
use forge::{Forge, Result, hooks};
pub use start::{ENTRY, attach, wait_until_idle};

use crate::jobs;

/// Each lists what is waiting to be done, in order. A task that is under way may be listed again.
const KINDS: &[ListTasks] = &[job_tasks, deliver::tasks];
const MOST_AT_ONCE: usize = 16;
/// How soon new work is noticed while other work is under way.
const POLL: Duration = Duration::from_millis(20);

type ListTasks = fn(&Forge) -> Result<Vec<Task>>;
type Run = Box<dyn FnOnce(&Forge) -> Result<()> + Send>;

struct Task {
    /// Tasks of one lane are done one after another.
    lane: String,
    /// Once this has succeeded, the task is no longer listed.
    run: Run,
}

/// The worker's process. Its standard input is the lock that makes it the only one.
pub fn main(forge: &Forge) -> Result<()> {
    start::detach();
    let world = forge.world();
    let own_lock = File::from(io::stdin().as_fd().try_clone_to_owned().at("standard input")?);
    let (done, finished) = mpsc::channel();
    let mut lanes = HashSet::new();
    while is_for(&own_lock, world) {
        for Task { lane, run } in waiting(forge)? {
            if lanes.len() < MOST_AT_ONCE && lanes.insert(lane.clone()) {
                let forge = forge.clone();
                let done = done.clone();
                let work = move || done.send((lane, panic::catch_unwind(AssertUnwindSafe(|| run(&forge))))).ok();
                thread::Builder::new().stack_size(crate::proxy::STACK_BYTES).spawn(work).at("the worker")?;
            }
        }
        if lanes.is_empty() && retire(forge, &own_lock)? {
            break;
        }
        for (lane, result) in finished.recv_timeout(POLL).into_iter().chain(finished.try_iter()) {
            result.map_err(|_| Error::Unusable(format!("the task of {lane} crashed")))??;
            lanes.remove(&lane);
        }
    }
    Ok(())
}

fn job_tasks(forge: &Forge) -> Result<Vec<Task>> {
    let task =
        |ticket| Task { lane: format!("job {ticket}"), run: Box::new(move |forge| jobs::attend(forge, &ticket)) };
    Ok(jobs::pending(forge)?.into_iter().map(task).collect())
}

fn waiting(forge: &Forge) -> Result<Vec<Task>> {
    let mut tasks = Vec::new();
    for list in KINDS {
        tasks.extend(list(forge)?);
    }
    Ok(tasks)
}

/// False if more work has come.
fn retire(forge: &Forge, own_lock: &File) -> Result<bool> {
    let _no_writer = forge.store().lock()?;
    if !waiting(forge)?.is_empty() {
        return Ok(false);
    }
    hooks::sweep(forge.world(), &*forge.store().load()?)?;
    forge.world().note_no_work()?;
    own_lock.unlock().at(lock_path(forge.world()))?;
    Ok(true)
}

fn lock_path(world: &World) -> PathBuf {
    world.state_dir().join(".worker.lock")
}

/// False once the world is gone, or has been made anew.
fn is_for(own_lock: &File, world: &World) -> bool {
    match (own_lock.metadata(), lock_path(world).metadata()) {
        (Ok(held), Ok(present)) => (held.dev(), held.ino()) == (present.dev(), present.ino()),
        _ => false,
    }
}
