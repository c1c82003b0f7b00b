//! `standin info`: where standin is, and what this kernel enforces.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::table::{printable, printable_json};
use super::{Globals, Result};
use crate::gateway::{Caller, Gateway, load_policy};
use crate::tool::{BashInfo, Profile, Tool, ToolArgs, Tools};
use forge::world::audit::Surface;
use forge::{ChangeKind, Forge, Identity, Permits};
use shell::{Ending, Executor, Trust};

/// A longer list of files is cut short, but for `--json`.
const MOST_SHOWN: usize = 10;

/// Show the world, the user and the sandbox, and test the sandbox
///
/// Exits with 125 if `run` would not work here.
#[derive(clap::Args)]
pub struct Args {
    /// Print it as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tool: ToolArgs,
}

#[derive(Serialize)]
struct Info {
    version: &'static str,
    world: String,
    repository: String,
    /// Only in a live world.
    #[serde(skip_serializing_if = "Option::is_none")]
    live: Option<LiveInfo>,
    user: Option<String>,
    now: String,
    /// Null, with the reason in `problem`, where `run` does not work.
    sandbox: Option<SandboxInfo>,
    /// With `--bash`, in place of `sandbox`.
    #[serde(skip_serializing_if = "Option::is_none")]
    bash: Option<BashInfo>,
    problem: Option<String>,
}

#[derive(Serialize)]
struct LiveInfo {
    api_url: String,
    repositories: Vec<String>,
    /// The kinds of change that the user may make.
    changes: Vec<&'static str>,
}

#[derive(Serialize)]
struct SandboxInfo {
    workspace: String,
    landlock_abi: u32,
    landlock: Vec<&'static str>,
    seccomp: &'static str,
    policy: Vec<String>,
    commands: Vec<String>,
    read_only: bool,
    hidden: Vec<String>,
    visible_env_files: Vec<String>,
    self_test: [Probe; 2],
}

#[derive(Serialize)]
struct Probe {
    read: String,
    expected: &'static str,
    result: &'static str,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let forge = globals.forge()?;
    // A live world is described even without a token that works.
    let (identity, problem) = match globals.identity(&forge) {
        Err(error) if forge.world().is_live() => (Identity::Anonymous, Some(error.message().to_owned())),
        identity => (identity?, None),
    };
    let session = forge.session(identity.clone(), Permits::READ_ONLY);
    super::run::check_options(&args.tool, Tools::Shell)?;
    let mut info = Info {
        version: env!("CARGO_PKG_VERSION"),
        world: forge.world().dir().display().to_string(),
        repository: forge.primary_name()?,
        live: if forge.world().is_live() { Some(LiveInfo::of(&forge, &identity, &args.tool)?) } else { None },
        user: session.login()?,
        now: format!("{:.0}", forge.now()?),
        sandbox: None,
        bash: None,
        problem: None,
    };
    info.problem = info.test(&forge, &args.tool).err().map(|error| error.to_string()).or(problem);
    let text = if args.json { printable_json(&serde_json::to_string_pretty(&info)?) + "\n" } else { info.text() };
    io::stdout().write_all(text.as_bytes())?;
    Ok(if info.problem.is_some() { Ending::OWN_FAILURE } else { 0 })
}

fn inspect(tool: &Tool, executor: &Executor) -> std::result::Result<SandboxInfo, Box<dyn std::error::Error>> {
    let root = executor.workspace.root();
    let visible = executor.survey()?;
    let relative = |paths: &BTreeSet<PathBuf>| {
        let mut names: Vec<_> =
            paths.iter().map(|path| path.strip_prefix(root).unwrap_or(path).display().to_string()).collect();
        names.sort();
        names
    };
    let world = tool.forge().world();
    let private_file = if world.is_live() { &world.live_path() } else { world.db_path() };
    let probe = |path: &Path, expected| -> io::Result<_> {
        let result = if executor.can_read(path)? { "allowed" } else { "denied" };
        Ok(Probe { read: path.display().to_string(), expected, result })
    };
    let files = executor.policy.files().map(|(path, trust)| match trust {
        Trust::Chosen => path.display().to_string(),
        Trust::Found => format!("{} (found, so it only narrows)", path.display()),
    });
    let abi = executor.sandbox.abi();
    let features = [
        (1, "files"),
        (3, "truncation"),
        (4, "TCP"),
        (5, "device ioctls"),
        (6, "signals"),
        (9, "unix sockets"),
        (10, "UDP"),
    ];
    Ok(SandboxInfo {
        workspace: root.display().to_string(),
        landlock_abi: abi,
        landlock: features.into_iter().filter(|(since, _)| abi >= *since).map(|(_, name)| name).collect(),
        seccomp: "no sockets, signals, new processes, truncation or metadata changes",
        policy: ["built-in".into()].into_iter().chain(files).collect(),
        commands: executor.policy.commands(),
        read_only: tool.read_only(),
        hidden: relative(&visible.hidden),
        visible_env_files: relative(&visible.tracked_env_files),
        self_test: [probe(&visible.sample(root), "allowed")?, probe(private_file, "denied")?],
    })
}

impl Info {
    /// Fills in the profile that `args` choose, and fails unless its self-test passes.
    fn test(&mut self, forge: &Forge, args: &ToolArgs) -> std::result::Result<(), Box<dyn std::error::Error>> {
        let tool = Tool::new(forge.clone(), args)?;
        match tool.profile() {
            Profile::Pipelines(executor) => {
                let sandbox = self.sandbox.insert(inspect(&tool, executor)?);
                if sandbox.self_test.iter().any(|probe| probe.result != probe.expected) {
                    return Err("the self-test failed".into());
                }
            }
            Profile::Bash(bash) => {
                let nobody = Caller { identity: Identity::Anonymous, surface: Surface::Standin };
                self.bash = Some(bash.self_test(&tool.gateway().open(&nobody, "standin info"))?);
            }
        }
        Ok(())
    }

    fn text(&self) -> String {
        let nobody = if self.live.is_some() { "nobody" } else { "nobody: this world did not issue GH_TOKEN" };
        let mut rows = vec![
            ("version", self.version.to_owned()),
            ("world", self.world.clone()),
            ("repository", self.repository.clone()),
            ("user", self.user.clone().unwrap_or_else(|| nobody.into())),
            ("time", self.now.clone()),
        ];
        rows.extend(self.live.iter().flat_map(LiveInfo::rows));
        rows.extend(self.sandbox.iter().flat_map(SandboxInfo::rows));
        rows.extend(self.bash.iter().flat_map(BashInfo::rows));
        rows.extend(self.problem.clone().map(|problem| ("problem", problem)));
        rows.iter().map(|(label, value)| format!("{label:12}{}\n", printable(value))).collect()
    }
}

impl LiveInfo {
    fn of(forge: &Forge, identity: &Identity, args: &ToolArgs) -> Result<Self> {
        let gateway = Gateway::new(forge.clone());
        // A mistake in the policy is reported with the sandbox.
        let policy = load_policy(forge.world(), args.policy.as_deref()).unwrap_or_default();
        let gateway = gateway.clone().limited_by(&policy, args.read_only).unwrap_or(gateway);
        let permits = gateway.permits(identity);
        Ok(Self {
            api_url: forge.world().live()?.api_url,
            repositories: gateway.live_repositories().unwrap_or_default().0,
            changes: ChangeKind::ALL
                .iter()
                .filter(|kind| permits.check(**kind).is_ok())
                .map(|kind| kind.name())
                .collect(),
        })
    }

    fn rows(&self) -> [(&'static str, String); 3] {
        let changes = if self.changes.is_empty() { "none".into() } else { self.changes.join(" ") };
        [
            ("live", format!("this is the real GitHub, at {}", self.api_url)),
            ("reaches", format!("{}, and reads public repositories", self.repositories.join(", "))),
            ("changes", changes),
        ]
    }
}

impl SandboxInfo {
    fn rows(&self) -> Vec<(&'static str, String)> {
        let list = |names: &[String]| match names.len() {
            0 => "none".into(),
            1..=MOST_SHOWN => names.join(", "),
            count => format!("{} and {} more", names[..MOST_SHOWN].join(", "), count - MOST_SHOWN),
        };
        let mut rows = vec![
            ("workspace", self.workspace.clone()),
            ("hidden", list(&self.hidden)),
            (".env files", format!("still readable: {}", list(&self.visible_env_files))),
            ("policy", self.policy.join(", ") + if self.read_only { "; read-only" } else { "" }),
            ("commands", self.commands.join(" ")),
            ("landlock", format!("ABI {}: {}", self.landlock_abi, self.landlock.join(", "))),
            ("seccomp", self.seccomp.into()),
        ];
        rows.extend(self.self_test.iter().map(|probe| {
            let verdict = if probe.result == probe.expected { "ok" } else { "FAILED" };
            ("self-test", format!("{verdict}: reading {} is {}", probe.read, probe.result))
        }));
        rows
    }
}
