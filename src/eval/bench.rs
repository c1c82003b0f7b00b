//! Where a task's own lines run: confined, at a new desk that no agent has had, beside its hidden files.
//! They stay out of the audit log, which an agent may see.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::{Error, Result, Task};
use crate::confine::Confinement;
use crate::desk::{Desk, FromOrigin};
use crate::gateway::{Caller, Gateway, load_policy};
use crate::tool::{self, Bash};
use forge::world::AtPath;
use forge::world::audit::Surface;
use forge::{Forge, Identity};
use shell::{Cancel, Capture, Finished, Report};

/// How much of a line's output is kept.
const KEPT_BYTES: usize = 32 << 10;
const LONGEST_QUOTE: usize = 200;

pub struct Bench {
    bash: Bash,
    gateway: Gateway,
    caller: Caller,
    desk: Desk,
    /// Goes before each line.
    exports: String,
    _folders: [TempDir; 2],
}

/// One of a task's lines, and what came of it.
#[derive(Serialize, Deserialize)]
pub struct Ran {
    pub command: String,
    pub exit_code: u8,
    pub stdout: String,
    pub stderr: String,
}

impl Bench {
    /// `gateway` decides what its lines may change, and the file `policy` may grant them a toolchain or a host.
    pub fn new(gateway: Gateway, policy: Option<&Path>, task: &Task, user: Option<&str>) -> Result<Self> {
        let forge = gateway.forge();
        let world = forge.world();
        let policy = load_policy(world, policy)?;
        let hidden = write_hidden(task)?;
        let hidden_path = fs::canonicalize(hidden.path())?;
        let mut confinement = Confinement::new(tool::sandbox().map_err(tool::Error::from)?, world, &policy);
        confinement.rules.read.push(hidden_path.clone());

        let caller = caller(forge, task, user)?;
        let session = forge.session(caller.identity.clone(), gateway.permits(&caller.identity));
        let folder = confinement.scratch()?;
        let desk = Desk::apart(folder.path(), &session.view()?.viewer()?.login, &FromOrigin(&session))?;

        let mut exports = format!("export HIDDEN={}", super::quoted(&hidden_path)?);
        if world.is_clock_fixed() {
            // So that a planted commit has the same SHA in every trial.
            exports += &format!(" GIT_AUTHOR_DATE={0:.0} GIT_COMMITTER_DATE={0:.0}", world.now());
        }
        let bash = Bash { confinement, policy, timeout: task.timeout() };
        Ok(Self { bash, gateway, caller, desk, exports, _folders: [folder, hidden] })
    }

    pub fn run(&self, line: &str) -> Result<Ran> {
        let call = self.gateway.open(&self.caller, line);
        let mut captures = [Capture::new(KEPT_BYTES), Capture::new(KEPT_BYTES)];
        let script = format!("{}; {line}", self.exports);
        let tree = self.bash.confinement.start()?;
        let ending = self.bash.run_at(&self.desk, tree, &script, &call, &Cancel::new()?, &mut |stream, bytes| {
            captures[stream as usize].push(bytes);
            Ok(())
        })?;
        let finished = Finished { command: line.to_owned(), ending, captures };
        Ok(Report::within_budget(vec![finished], KEPT_BYTES).remove(0).into())
    }
}

impl Ran {
    /// In one line, unless it exited 0.
    pub fn failure(&self) -> Option<String> {
        if self.exit_code == 0 {
            return None;
        }
        let quote = |line: &str| line.trim().replace('\t', " ").chars().take(LONGEST_QUOTE).collect::<String>();
        let mut lines = self.command.trim().lines();
        let start = quote(lines.next().unwrap_or_default());
        let more = if lines.next().is_some() { " ..." } else { "" };
        // A test runner's verdict may be on stdout, while stderr has only git's chatter.
        let complains = |line: &&str| ["error", "fail"].iter().any(|word| line.to_lowercase().contains(word));
        let complaint = self.stdout.lines().chain(self.stderr.lines()).rfind(complains);
        let last_words = complaint.or(self.stderr.trim_end().lines().last());
        let last_words = last_words.map(|line| format!(": {}", quote(line))).unwrap_or_default();
        Some(format!("`{start}{more}` exited {}{last_words}", self.exit_code))
    }
}

impl From<Report> for Ran {
    fn from(Report { command, exit_code, stdout, stderr, .. }: Report) -> Self {
        Self { command, exit_code, stdout, stderr }
    }
}

/// `user`, or the fixture's viewer.
pub fn caller(forge: &Forge, task: &Task, user: Option<&str>) -> Result<Caller> {
    let identity = match user {
        Some(login) if forge.store().load()?.user(login).is_none() => {
            return Err(Error::Unusable(format!("task {}: the fixture has no user {login:?}", task.id)));
        }
        Some(login) => Identity::User(login.to_owned()),
        None => Identity::Viewer,
    };
    Ok(Caller { identity, surface: Surface::Run })
}

fn write_hidden(task: &Task) -> Result<TempDir> {
    let folder = super::scratch_folder()?;
    for (name, content) in &task.files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, content)).at(&path)?;
    }
    Ok(folder)
}
