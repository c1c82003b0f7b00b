//! Executes one job of a workflow, as GitHub's runner does.
//!
//! [`execute`] takes an [`Order`] and gives a [`Report`]. It starts programs through a [`Machine`], which is one
//! sandboxed tree for the whole job, and gets all else from a [`Host`]. It knows nothing of worlds.
//!
//! **The job's home is hostile, and the runner is not confined.** So it touches only a few files of its own there,
//! and follows no link. Whatever takes a path from the workflow (git, globs, archives, finding a shell) is a *task*:
//! the standin binary does it inside the tree, when it is started with [`ENTRY`].

mod actions;
mod commands;
mod contexts;
mod fault;
mod files;
mod home;
mod job;
mod log;
mod mask;
mod matchers;
mod process;
mod script;
mod step;
mod task;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::BorrowedFd;
use std::path::Path;

use indexmap::IndexMap;
use jiff::Timestamp;
use sandbox::tree::{Program, Stop, Stream};
use serde_json::{Map, Value};
use workflow::{RunDefaults, StepsJob, Variables};

pub use actions::is_built_in;
pub use job::execute;
pub use task::perform_task;

/// The only argument of a process that does a task in the tree. The binary must then exit with [`perform_task`].
pub const ENTRY: &str = "--job-task";

/// One job, or one leg of its matrix.
pub struct Order<'a> {
    /// As its check is called.
    pub name: &'a str,
    pub job: &'a StepsJob,
    pub workflow_env: &'a Variables,
    pub workflow_defaults: &'a RunDefaults,
    /// `github`, `inputs`, `vars`, `needs`, `strategy` and `matrix`; one that is left out is null.
    ///
    /// `github` has `event` (the payload), `job` (the key), `token` and all else that is known before a runner is.
    /// The `GITHUB_*` variables are made from it. The runner adds `workspace`, `event_path`, `action*` and the files.
    /// Fields of a `job` context that is given, such as `check_run_id`, are kept.
    pub contexts: Map<String, Value>,
    /// The `secrets` context, with `GITHUB_TOKEN`. Each value is masked, and so is `github.token`.
    pub secrets: BTreeMap<String, String>,
    /// More values to mask, such as a caller's secrets that were not passed on.
    pub masks: Vec<String>,
    /// The token's, for the log: `("contents", "read")`.
    pub permissions: Vec<(String, String)>,
    /// `OWNER/NAME` and the commit of the file that defines the job, for `uses: $/PATH`.
    pub source: (String, String),
    /// Whether the attempt asked for debug logging. The secret or variable `ACTIONS_STEP_DEBUG` also turns it on.
    pub debug: bool,
    /// The real path of the tree's home, which is new. The caller removes it, also after a crash.
    pub home: &'a Path,
    /// The standin binary, at a path that the tree can run.
    pub binary: &'a Path,
    /// What each program of the tree needs: `PATH`, `HOME`, the proxy's variables. It holds no token.
    pub environment: BTreeMap<OsString, OsString>,
    /// Turns readable, and stays so, when the job is cancelled. Steps with `always()` or `cancelled()` still run.
    pub cancel: BorrowedFd<'a>,
    /// Turns readable, and stays so, when nothing more may run. `cancel` must do so too.
    pub force_cancel: BorrowedFd<'a>,
}

/// How a job went. All its text is masked.
#[derive(Clone, Debug)]
pub struct Report {
    /// Never `Skipped`. The job's own `continue-on-error` is the caller's to apply.
    pub conclusion: Conclusion,
    /// Whether it was cancelled by its `timeout-minutes`.
    pub timed_out: bool,
    pub steps: Vec<StepReport>,
    /// Without those that are empty or hold a secret.
    pub outputs: IndexMap<String, String>,
    pub annotations: Vec<Annotation>,
    /// Markdown, from all steps.
    pub summary: String,
    pub environment_url: Option<String>,
    /// What standin lacks, if the job failed for that: the text after `standin: not implemented: `.
    pub gap: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Success,
    Failure,
    Cancelled,
    Skipped,
}

/// A step is queued until it has started, and in progress until it has a conclusion.
#[derive(Clone, Debug)]
pub struct StepReport {
    /// From 1, which is "Set up job". A step keeps its number; post steps and "Complete job" are added at the end.
    pub number: usize,
    pub name: String,
    pub conclusion: Option<Conclusion>,
    pub started_at: Option<Timestamp>,
    pub completed_at: Option<Timestamp>,
}

#[derive(Clone, Debug, Default)]
pub struct Annotation {
    pub level: Level,
    pub message: String,
    pub title: Option<String>,
    /// From the top of the repository. GitHub shows `.github` for one that has none.
    pub path: Option<String>,
    pub start_line: Option<u32>,
    pub end_line: Option<u32>,
    pub start_column: Option<u32>,
    pub end_column: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Notice,
    Warning,
    #[default]
    Failure,
}

/// The job's tree.
pub trait Machine {
    /// As [`sandbox::tree::Tree::run`]. No program is the last: the caller ends the tree after [`execute`].
    fn run(
        &mut self,
        program: Program,
        cancel: BorrowedFd,
        output: &mut dyn FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<Stop>;
}

/// GitHub, as a job's runner sees it. The text of an error goes to the log.
pub trait Host {
    fn now(&self) -> Timestamp;

    /// Appends whole lines, stamped and masked, to the log of the step with this number.
    /// A job's log is its steps' logs in order, and has at most 64 MiB.
    fn log(&self, step: usize, lines: &str);

    /// Called whenever a step starts, so it should be quick. The [`Report`] has the final state.
    fn report_steps(&self, steps: &[StepReport]);

    /// All files of the repository `OWNER/NAME` at a branch, tag or commit.
    /// None if either is missing, or the job may not read it.
    fn action(&self, repo: &str, git_ref: &str) -> io::Result<Option<ActionFiles>>;

    /// Those of this run, or of another, the oldest first.
    fn artifacts(&self, of: Option<&OtherRun>) -> io::Result<Vec<Artifact>>;

    /// The zip archive of one that [`artifacts`](Self::artifacts) has listed.
    fn open_artifact(&self, of: Option<&OtherRun>, id: u64) -> io::Result<Box<dyn io::Read + '_>>;

    /// Returns its id. Fails with `AlreadyExists` if the run has one of that name, and it is not to be overwritten.
    fn save_artifact(&self, upload: Upload) -> io::Result<u64>;

    /// The cache of this `version` that the run may read and that fits best: for each ref in reach and each of `keys`
    /// in turn, the one with that key, or else the newest whose key starts with it. Returns its key and content.
    fn open_cache(&self, keys: &[String], version: &str) -> io::Result<Option<(String, Box<dyn io::Read + '_>)>>;

    /// Fails with `AlreadyExists` if the run's ref has one with this key and version.
    fn save_cache(&self, key: &str, version: &str, content: &mut dyn io::Read) -> io::Result<()>;
}

pub struct ActionFiles {
    pub sha: String,
    pub files: Vec<ActionFile>,
}

pub struct ActionFile {
    /// From the top of the repository.
    pub path: String,
    /// git's: 0o100644, 0o100755, or 0o120000 for a link, whose content is its target.
    pub mode: u32,
    pub content: Vec<u8>,
}

/// A run that `download-artifact` names, with the token that is to read it.
pub struct OtherRun {
    pub repo: String,
    pub run_id: u64,
    pub token: String,
}

#[derive(Clone, Debug)]
pub struct Artifact {
    pub id: u64,
    pub name: String,
}

pub struct Upload<'a> {
    pub name: &'a str,
    /// A zip archive of plain files with harmless names, at its start. It has no name, so the job cannot change it.
    pub zip: File,
    /// None for the repository's default.
    pub retention_days: Option<u32>,
    pub overwrite: bool,
}
