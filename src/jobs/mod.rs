//! Executing jobs. The forge says which job's turn it is, the worker gives each a thread, and the
//! runner executes it in a tree of its own.

mod fetch;
mod host;
mod tree;

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

pub use fetch::fetch;
use forge::ci::{Ending, Recording, Running, Ticket};
use forge::records::{Annotation, Conclusion, Stopping};
use forge::world::audit::{Outcome, Surface};
use forge::world::{AtPath, World};
use forge::{Error, Forge, Result};
use sandbox::Folder;
use shell::Cancel;

const REMOVAL_TIME: Duration = Duration::from_millis(250);
const LOST: &str = "The runner was lost: the world's worker stopped while it was executing this job.";

/// The jobs that this process is executing.
static EXECUTING: LazyLock<Mutex<HashMap<Ticket, Signals>>> = LazyLock::new(Mutex::default);

#[derive(Clone)]
struct Signals {
    cancel: Cancel,
    force: Cancel,
}

fn executing() -> MutexGuard<'static, HashMap<Ticket, Signals>> {
    EXECUTING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The tickets that need [`attend`]. It also stops the jobs that were cancelled, or whose state is gone.
pub fn pending(forge: &Forge) -> Result<Vec<Ticket>> {
    let world = forge.world();
    let in_progress = Ticket::all(&*forge.store().load()?);
    for (ticket, signals) in executing().iter() {
        let told = in_progress.iter().find(|(other, _)| other == ticket && ticket.is_claimed(world));
        let stopping = told.map_or(Some(Stopping::Force), |(_, stopping)| *stopping);
        if stopping == Some(Stopping::Force) {
            signals.force.cancel();
        }
        if stopping.is_some() {
            signals.cancel.cancel();
        }
    }
    Ok(in_progress.into_iter().map(|(ticket, _)| ticket).chain(Ticket::on_disk(world)).collect())
}

/// Executes the ticket's job, or fails it if an earlier worker had begun to, and removes its folder.
pub fn attend(forge: &Forge, ticket: &Ticket) -> Result<()> {
    let world = forge.world();
    let jobs = jobs_folder(world).at(world.jobs_dir())?;
    let is_left_over = ticket.folder(world).symlink_metadata().is_ok();
    let claim = (!is_left_over).then(|| ticket.claim(world)).transpose().at(world.jobs_dir())?;
    let ended = Running::new(forge, ticket).and_then(|running| {
        let executed = if is_left_over { Err(io::Error::other(LOST)) } else { execute(forge, &running) };
        finish(forge, &running, executed)
    });
    let has_claim = ticket.is_claimed(world);
    let is_disowned = !has_claim || matches!(ended, Err(Error::BadCredentials));
    // After any other failure the folder stays, so that the job is not executed twice.
    if !is_disowned {
        ended?;
    }
    jobs.remove(ticket.to_string()).at(ticket.folder(world))?;
    drop(claim);
    if !is_disowned {
        return Ok(());
    }
    // A claim also vanishes when the world is being removed, which a new lock file would make fail.
    if !is_left_over && !has_claim {
        thread::sleep(REMOVAL_TIME);
    }
    forge.admit_waiting_jobs()
}

/// Only its owner can enter it, since a job's files may hold secrets.
fn jobs_folder(world: &World) -> io::Result<Folder> {
    let name = world.jobs_dir().file_name().unwrap_or_default().to_owned();
    let jobs = Folder::open(&fs::canonicalize(world.state_dir())?)?.folder(name)?;
    jobs.unlock()?;
    Ok(jobs)
}

fn execute(forge: &Forge, running: &Running) -> io::Result<Ending> {
    let ticket = &running.job.ticket;
    let signals = Signals { cancel: Cancel::new()?, force: Cancel::new()? };
    executing().insert(ticket.clone(), signals.clone());
    let executed = panic::catch_unwind(AssertUnwindSafe(|| tree::execute(forge, running, &signals)));
    executing().remove(ticket);
    executed.unwrap_or_else(|_| Err(io::Error::other("standin: the runner crashed")))
}

fn finish(forge: &Forge, running: &Running, executed: io::Result<Ending>) -> Result<()> {
    let world = forge.world();
    let ending = match executed {
        Ok(ending) => ending,
        Err(_) if !running.job.ticket.is_claimed(world) => return Err(Error::BadCredentials),
        Err(error) => {
            let message = error.to_string();
            Recording::of(world, &running.job.ticket).break_off(&message, forge.now()?.into()).at(world.jobs_dir())?;
            let annotations =
                vec![Annotation { path: host::NO_PATH.into(), line: 1, message, ..Annotation::default() }];
            Ending { conclusion: Conclusion::Failure, annotations, ..Ending::default() }
        }
    };
    running.finish(ending)?;
    // The job's requests are logged one by one. What its end has led to, such as a merge, is logged here.
    let session = running.session();
    if session.gap().is_some() || session.changes().iter().any(|change| change.kind != forge::ChangeKind::Run.name()) {
        let command = running.description.clone();
        session.audit(forge::Call { surface: Surface::Standin, command, outcome: Outcome::Ok, reason: None })?;
    }
    Ok(())
}
