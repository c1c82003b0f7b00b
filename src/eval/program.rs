//! Running a user's program, unconfined, with GitHub's hosts leading to a trial's world.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, thread};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::stage::Scene;
use super::{Error, Result, quoted};
use crate::exec::Detour;
use crate::gateway::Gateway;
use forge::Permits;

/// They would lead to the user's own world, or to the folder that holds the tasks.
const REMOVED: [&str; 4] = ["GHDB", "GHREPO", "OLDPWD", "PWD"];
/// The most that is read of one stream.
pub const MOST_OUTPUT: u64 = 64 << 20;

/// The leaders of the groups that are running.
static LEADERS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// A command line for `sh`.
pub struct Program {
    /// As the user wrote it.
    pub line: String,
    /// The same, for any folder.
    pub located: String,
}

/// A program in a process group of its own. Dropping this kills all of the group.
pub struct Group(pub Child);

impl Program {
    pub fn new(line: &str) -> Result<Self> {
        let line = line.trim();
        let first = line.split_whitespace().next().ok_or_else(|| Error::Unusable("the command is empty".into()))?;
        let is_relative_path =
            first.contains('/') && !first.starts_with(['/', '~', '$', '\'', '"']) && !first.contains('=');
        let located = if is_relative_path { format!("{}/{line}", quoted(&env::current_dir()?)?) } else { line.into() };
        Ok(Self { line: line.into(), located })
    }

    /// As under `standin exec`, for as long as the detour is kept.
    pub fn command(&self, scene: &Scene, gateway: &Gateway) -> Result<(Command, Detour)> {
        let mut command = Command::new("sh");
        command.arg("-c").arg(&self.located);
        let token = scene.forge.session(scene.caller.identity.clone(), Permits::READ_ONLY).token()?;
        let detour = Detour::start(gateway)?;
        detour.lead(&mut command, &token)?;
        for name in REMOVED {
            command.env_remove(name);
        }
        let world = scene.forge.world();
        if world.is_clock_fixed() {
            command.env("STANDIN_NOW", world.now().to_string());
        }
        Ok((command, detour))
    }
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut leaders = leaders();
        let child = command.process_group(0).spawn()?;
        leaders.insert(child.id());
        Ok(Self(child))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill(self.0.id());
        leaders().remove(&self.0.id());
        self.0.wait().ok();
    }
}

/// Ctrl-C reaches only the terminal's own group, so from now on a signal that ends standin ends the others first.
pub fn end_groups_with_this_process() -> io::Result<()> {
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !sandbox::is_ignored(signal)))?;
    let watch = move || {
        if let Some(signal) = signals.forever().next() {
            // While this is held no group starts, and no trial ends that was cut short here.
            let leaders = leaders();
            leaders.iter().copied().for_each(kill);
            emulate_default_handler(signal).ok();
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// What a program wrote to `file`.
pub fn text_of(mut file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The end of a program's errors, to put after a message.
pub fn last_words(stderr: &str) -> String {
    let line = stderr.trim_end().lines().last();
    line.map(|line| format!(": {}", line.chars().take(300).collect::<String>())).unwrap_or_default()
}

fn leaders() -> MutexGuard<'static, BTreeSet<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(leader: u32) {
    // It may have no process left.
    killpg(Pid::from_raw(leader as i32), Signal::SIGKILL).ok();
}
