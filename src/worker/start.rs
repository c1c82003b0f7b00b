//! Starting a world's worker, and waiting for it.

use std::fs::{self, File, TryLockError};
use std::os::fd::RawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io, thread};

use forge::world::{AtPath, Error, World};
use forge::{Forge, Result};

use super::{lock_path, waiting};

/// The argument that makes standin a worker.
pub const ENTRY: &str = "__worker";
/// What says who the caller is. The worker is no one.
const CALLERS_VARIABLES: [&str; 5] = ["GH_TOKEN", "GITHUB_TOKEN", "GHREPO", "STANDIN_USER", "STANDIN_NOW"];

/// Has the forge start a worker when it saves work, and starts one now if the last was killed.
/// `program` is the standin binary, if this process is not.
pub fn attach(forge: Forge, program: Option<PathBuf>) -> Forge {
    // The work is saved, so a failure here only delays it, and `standin advance` reports it.
    let forge = forge.waking(move |world| drop(wake(world, program.as_deref())));
    forge.wake_if_needed();
    forge
}

fn log_path(world: &World) -> PathBuf {
    world.state_dir().join("worker.log")
}

fn open_lock(world: &World) -> io::Result<File> {
    File::options().create(true).append(true).open(lock_path(world))
}

/// Starts a worker unless there is one. The lock is taken here and handed on, so that no two start.
fn wake(world: &World, program: Option<&Path>) -> io::Result<()> {
    let lock = open_lock(world)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(()),
        locked => locked?,
    }
    fs::remove_file(log_path(world)).ok();
    let log = File::create_new(log_path(world))?;
    let mut command = Command::new(program.map_or_else(env::current_exe, std::path::absolute)?);
    for name in CALLERS_VARIABLES {
        command.env_remove(name);
    }
    command.env("STANDIN_WORLD", world.dir()).env("GHDB", world.db_path());
    command.envs(world.is_clock_fixed().then(|| ("STANDIN_NOW", world.now().to_string())));
    let mut worker =
        command.arg0("standin").arg(ENTRY).current_dir("/").stdin(lock).stdout(Stdio::null()).stderr(log).spawn()?;
    // A server would otherwise collect dead children.
    thread::Builder::new().spawn(move || worker.wait()).map(drop)
}

/// Lets go of the caller's terminal, and of any pipe that the caller's own caller is reading.
pub(super) fn detach() {
    nix::unistd::setsid().ok();
    let open = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<RawFd> = open.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    for descriptor in open.into_iter().filter(|descriptor| *descriptor > libc::STDERR_FILENO) {
        nix::unistd::close(descriptor).ok();
    }
}

/// Returns when nothing is left to do.
pub fn wait_until_idle(forge: &Forge) -> Result<()> {
    let world = forge.world();
    // A `db.json` that was copied in can hold work that no one has announced.
    if !waiting(forge)?.is_empty() {
        let _no_writer = forge.store().lock()?;
        world.note_work()?;
    }
    while world.has_work() {
        wake(world, None).at("the worker")?;
        let lock = open_lock(world).at(lock_path(world))?;
        lock.lock().at(lock_path(world))?;
        let log = fs::read_to_string(log_path(world)).unwrap_or_default();
        lock.unlock().at(lock_path(world))?;
        if let Some(last_words) = log.lines().next().filter(|_| world.has_work()) {
            return Err(Error::Unusable(format!("the world's worker stopped: {last_words}")).into());
        }
    }
    Ok(())
}
