//! A throwaway world, and ways to run the program in it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Output, Stdio};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const NOW: &str = "2026-06-01T12:00:00Z";
pub const STANDIN: &str = env!("CARGO_BIN_EXE_standin");
/// Where a debug build of gh logs each key that it read and the reply did not have.
const KEY_LOG: &str = "missing-keys.log";

pub struct TestWorld {
    scratch: TempDir,
}

/// What a command printed, and how it ended.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Asserts success, and returns stdout without its last line break.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:#?}");
        self.stdout.strip_suffix('\n').unwrap_or(&self.stdout).to_owned()
    }

    /// Asserts failure, and returns stderr without its last line break.
    #[track_caller]
    pub fn err(self) -> String {
        assert_ne!(self.code, 0, "{self:#?}");
        self.stderr.trim_end().to_owned()
    }
}

/// A running `standin serve`, stopped when this is dropped.
pub struct Served {
    process: Child,
    pub url: String,
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Drop for TestWorld {
    fn drop(&mut self) {
        if let Ok(log) = fs::read_to_string(self.scratch(KEY_LOG))
            && !std::thread::panicking()
        {
            panic!("gh read keys that it did not ask for, or that need `optional`:\n{log}");
        }
    }
}

impl TestWorld {
    /// From the built-in fixture.
    pub fn new() -> Self {
        let world = Self::unmade();
        world.standin("init").ok();
        world
    }

    /// From the text of a `db.json`.
    pub fn from_json(json: &str) -> Self {
        let world = Self::unmade();
        fs::write(world.scratch("db.json"), json).unwrap();
        world.standin("init --fixture db.json").ok();
        world
    }

    /// Before `init`.
    pub fn unmade() -> Self {
        Self { scratch: TempDir::new().unwrap() }
    }

    /// A path beside the world, removed with it.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn dir(&self) -> PathBuf {
        self.scratch("world")
    }

    pub fn checkout(&self) -> PathBuf {
        let name = fs::read_to_string(self.dir().join("state/checkout"));
        name.map_or_else(|_| self.scratch(""), |name| self.dir().join(name.trim()))
    }

    pub fn db_path(&self) -> PathBuf {
        self.dir().join("state/db.json")
    }

    pub fn db(&self) -> Value {
        serde_json::from_slice(&fs::read(self.db_path()).unwrap()).unwrap()
    }

    /// `program` in the checkout, with a fixed clock and none of the developer's environment.
    pub fn process(&self, program: &str) -> std::process::Command {
        let mut process = std::process::Command::new(program);
        process.env_clear().current_dir(self.checkout());
        process.env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", self.scratch("home"));
        process.env("STANDIN_WORLD", self.dir()).env("STANDIN_NOW", NOW).env("LC_ALL", "C.UTF-8").env("TZ", "UTC");
        process.env("STANDIN_KEY_LOG", self.scratch(KEY_LOG));
        process
    }

    /// `standin` with the words of `line`, split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::from_std(self.process(STANDIN));
        command.args(shlex::split(line).expect("the line's quotes are closed"));
        command
    }

    pub fn standin(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    /// `standin run LINE`.
    pub fn run(&self, line: &str) -> Ran {
        Ran::of(self.command("run").arg(line))
    }

    /// Makes a git repository beside the world, with one empty commit on main, and runs `script` in it.
    pub fn own_repository(&self, folder: &str, script: &str) {
        let start = "git init -qb main \"$0\"; cd \"$0\"; git config user.name A; git config user.email a@example.com";
        let script = format!("{start}; git commit -q --allow-empty -m Start\n{script}");
        Ran::of(Command::from_std(self.process("sh")).args(["-ec", &script]).arg(self.scratch(folder))).ok();
    }

    /// Serves the API on a free port of loopback.
    pub fn serve(&self) -> Served {
        self.serve_with(&["--listen", "0"])
    }

    pub fn serve_with(&self, args: &[&str]) -> Served {
        let process = self.process(STANDIN).arg("serve").args(args).stdout(Stdio::piped()).spawn().unwrap();
        let mut served = Served { process, url: String::new() };
        let line = BufReader::new(served.process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        served.url = line.strip_prefix("Listening on ").unwrap().to_owned();
        served
    }

    /// `script` in `sh -e`, under `standin env`: with the world's `gh`, and git that can push.
    pub fn sh(&self, script: &str) -> Ran {
        let mut command = Command::from_std(self.process("sh"));
        Ran::of(command.args(["-ec", &format!("eval \"$(\"$0\" env)\"\n{script}"), STANDIN]))
    }
}
