//! Any program as the agent: the prompt on its standard input, and its output as the answer.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{self, PathBuf};
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::program::{Group, MOST_OUTPUT, Program, last_words, text_of};
use super::results::{Attempt, Ending, Trace};
use super::stage::Scene;
use super::{Error, Result};
use crate::fixture::this_program;
use crate::gateway::{Gateway, load_policy};
use crate::tool::ToolArgs;
use forge::Permits;
use forge::world::{AtPath, audit};
use shell::Capture;

/// Names a file that tells an MCP client how to start the trial's server.
const CONFIG_VARIABLE: &str = "STANDIN_MCP_CONFIG";
const POLL: Duration = Duration::from_millis(10);
const KEPT_ERRORS: usize = 64 << 10;

pub struct Agent {
    pub program: Program,
    /// What the report calls it.
    pub name: String,
    pub timeout: Duration,
}

impl Agent {
    /// Its MCP configuration names `server`, or else `standin mcp` with `args`.
    pub fn attempt(&self, scene: &Scene, prompt: &str, args: &ToolArgs, server: Option<&Program>) -> Result<Attempt> {
        refuse_limits(scene, args)?;
        let (mut command, _detour) = self.program.command(scene, &Gateway::new(scene.forge.clone()))?;
        // Files rather than pipes, which a process that left the group could hold open for ever.
        let mut input = tempfile::tempfile()?;
        writeln!(input, "{prompt}")?;
        input.rewind()?;
        let output = tempfile::tempfile()?;
        let errors = tempfile::tempfile()?;
        command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        command.current_dir(scene.forge.world().checkout()?).env(CONFIG_VARIABLE, write_config(scene, args, server)?);
        let waited = self.wait(Group::spawn(command)?, [&output, &errors])?;

        let answer = text_of(&output)?;
        let stderr = text_of(&errors)?;
        let trace = Trace {
            logged: logged(scene)?,
            stderr: Capture::cut(&stderr, KEPT_ERRORS, "too long to keep"),
            ..Trace::default()
        };
        let ending = match waited {
            Ok(status) if matches!(status.code(), Some(126 | 127)) && trace.logged.is_empty() => {
                return Err(Error::Unusable(format!("cannot run the agent{}", last_words(&stderr))));
            }
            Ok(status) => {
                let trouble =
                    (!status.success()).then(|| format!("the agent ended with {status}{}", last_words(&stderr)));
                Ending::Answered { answer, trouble }
            }
            Err(why) => Ending::Stopped(why),
        };
        Ok(Attempt { ending, trace })
    }

    /// How it ended, or why it was stopped. Either way nothing of its group is left.
    fn wait(&self, mut group: Group, streams: [&File; 2]) -> Result<std::result::Result<ExitStatus, String>> {
        let started = Instant::now();
        loop {
            if let Some(status) = group.0.try_wait()? {
                return Ok(Ok(status));
            }
            if started.elapsed() > self.timeout {
                return Ok(Err(format!("no answer after {} seconds", self.timeout.as_secs_f64())));
            }
            if streams.iter().any(|file| file.metadata().is_ok_and(|written| written.len() > MOST_OUTPUT)) {
                return Ok(Err(format!("the agent printed more than {} MiB", MOST_OUTPUT >> 20)));
            }
            thread::sleep(POLL);
        }
    }
}

/// The calls that have reached the trial's world.
pub fn logged(scene: &Scene) -> Result<Vec<audit::Entry>> {
    let mut entries = Vec::new();
    audit::read::<Error>(scene.forge.world(), |entry| {
        entries.push(entry);
        Ok(())
    })?;
    Ok(entries)
}

/// The agent's gh and git go straight to the world, where only the world's own policy binds them.
fn refuse_limits(scene: &Scene, args: &ToolArgs) -> Result<()> {
    let Some(file) = &args.policy else { return Ok(()) };
    let policy = load_policy(scene.forge.world(), Some(file))?;
    let limits_changes = policy.write_limits().filter(|limits| limits.path == file).any(|limits| {
        let has_lists = limits.changes.or(limits.branches).is_some() || !limits.users.is_empty();
        has_lists || limits.force_push.or(limits.delete_branches).is_some()
    });
    if limits_changes {
        return Err(Error::Unusable(
            "--policy cannot limit what an --agent changes; put those limits in the fixture's policy.toml".into(),
        ));
    }
    Ok(())
}

fn write_config(scene: &Scene, args: &ToolArgs, server: Option<&Program>) -> Result<PathBuf> {
    let world = scene.forge.world();
    let login = scene.forge.session(scene.caller.identity.clone(), Permits::READ_ONLY).view()?.viewer()?.login.clone();
    let mut words = vec![format!("--world={}", world.dir().display()), format!("--as={login}")];
    if let Some(server) = server {
        words.extend(["exec", "--", "sh", "-c", &server.located].map(String::from));
    } else {
        words.push("mcp".into());
        words.extend(args.bash.then(|| "--bash".into()));
        words.extend(args.timeout.map(|timeout| format!("--timeout={}", timeout.as_secs_f64())));
        words.extend(args.budget.map(|budget| format!("--budget={budget}")));
        if let Some(policy) = &args.policy {
            words.push(format!("--policy={}", path::absolute(policy)?.display()));
        }
    }
    let mut entry = json!({"command": this_program()?.to_string_lossy(), "args": words});
    if world.is_clock_fixed() {
        entry["env"] = json!({"STANDIN_NOW": world.now()});
    }
    let path = scene.folder.path().join("mcp.json");
    fs::write(&path, format!("{:#}\n", json!({"mcpServers": {"standin": entry}}))).at(&path)?;
    Ok(path)
}
