//! Tasks: what the standin binary does for the runner inside the tree.
//!
//! Here a link or a path can lead only to what the job could reach anyway, so plain file calls are safe.

mod archives;
mod checkout;
mod glob;
mod launch;
mod snapshot;
mod toolchain;
mod versions;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

pub use archives::FORBIDDEN_IN_PATHS;
pub use glob::expand;
pub use launch::{Launch, SCRIPT, Script};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
pub use toolchain::{Language, Toolchain};

use crate::actions::Inputs;
use crate::fault::{Fault, Result, error};
use crate::home::read_text;

/// A task may hold secrets, so it travels in the environment, in numbered pieces that fit there.
const VARIABLE: &str = "STANDIN_TASK_";
const PIECE: usize = 100 << 10;
const LARGEST_READ: u64 = 1 << 20;

/// The way to GitHub from inside the tree.
pub type Sender<'a> = &'a dyn Fn(protocol::Request) -> io::Result<protocol::Response>;

#[derive(Serialize, Deserialize)]
pub struct Task {
    pub work: Work,
    pub home: PathBuf,
    pub workspace: PathBuf,
    pub answer_file: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub enum Work {
    Launch(Launch),
    /// Answers with the index and the text of the first that exists.
    ReadFirst {
        paths: Vec<String>,
    },
    HashFiles {
        patterns: Vec<String>,
    },
    /// Answers with the step's outputs.
    Checkout(Inputs),
    SetUp(Language, Inputs),
    /// Answers with the number of files.
    PackArtifact {
        patterns: Vec<String>,
        with_hidden: bool,
        compression: u8,
        archive: PathBuf,
    },
    UnpackArtifact {
        archive: PathBuf,
        folder: PathBuf,
    },
    PackCache {
        patterns: Vec<String>,
        archive: PathBuf,
    },
    UnpackCache {
        archive: PathBuf,
    },
}

/// The whole life of a process that was started with [`ENTRY`](crate::ENTRY). Returns its exit code.
pub fn perform_task(send: Sender) -> u8 {
    let json: String = (0..).map_while(|index| env::var(format!("{VARIABLE}{index}")).ok()).collect();
    let Ok(task) = serde_json::from_str::<Task>(&json) else {
        eprintln!("standin: {} is only for the runner of a job", crate::ENTRY);
        return 2;
    };
    // One stream keeps output and errors in the order in which they were written.
    let answer = nix::unistd::dup2_stderr(io::stdout()).map_err(io::Error::from).map_err(Fault::from);
    let answer = answer.and_then(|()| task.perform(send));
    fs::write(&task.answer_file, json!(answer).to_string()).is_err().into()
}

impl Task {
    pub fn to_variables(&self) -> Result<Vec<(String, String)>> {
        let json = serde_json::to_string(self)?;
        let mut variables = Vec::new();
        let mut rest = json.as_str();
        loop {
            let (piece, after) = rest.split_at(rest.floor_char_boundary(PIECE));
            variables.push((format!("{VARIABLE}{}", variables.len()), piece.to_owned()));
            if after.is_empty() {
                return Ok(variables);
            }
            rest = after;
        }
    }

    fn perform(&self, send: Sender) -> Result<Value> {
        Ok(match &self.work {
            Work::Launch(launch) => return Err(launch.replace_process()),
            Work::ReadFirst { paths } => {
                let found =
                    paths.iter().enumerate().find(|(_, path)| fs::metadata(path).is_ok_and(|file| file.is_file()));
                json!(found.map(|(index, path)| read_file(path.as_ref()).map(|text| (index, text))).transpose()?)
            }
            Work::HashFiles { patterns } => json!(self.hash_files(patterns)?),
            Work::Checkout(inputs) => json!(checkout::run(&self.workspace, inputs, send)?),
            Work::SetUp(language, inputs) => json!(self.set_up(*language, inputs)?),
            Work::PackArtifact { patterns, with_hidden, compression, archive } => {
                json!(self.pack_artifact(patterns, *with_hidden, *compression, archive)?)
            }
            Work::UnpackArtifact { archive, folder } => json!(archives::unpack_artifact(archive, folder)?),
            Work::PackCache { patterns, archive } => json!(self.pack_cache(patterns, archive)?),
            Work::UnpackCache { archive } => json!(self.unpack_cache(archive)?),
        })
    }

    /// The hash of the hashes of the matching files in the workspace; empty if there are none.
    fn hash_files(&self, patterns: &[String]) -> Result<String> {
        let follows_links = patterns.first().is_some_and(|first| first == "--follow-symbolic-links");
        let search = glob::Search { follows_links, with_descendants: true, with_hidden: true };
        let mut hashes = Vec::new();
        for path in search.find(&self.patterns(&patterns[usize::from(follows_links)..])?)? {
            if path.starts_with(&self.workspace) && path.is_file() {
                hashes.extend(digest(&mut File::open(path)?)?);
            }
        }
        Ok(if hashes.is_empty() { String::new() } else { sha256(&hashes) })
    }
}

fn read_file(path: &std::path::Path) -> Result<String> {
    File::open(path).and_then(|file| read_text(file, LARGEST_READ)).map_err(about(path))
}

/// Adds the path to an error.
fn about(path: &std::path::Path) -> impl Fn(io::Error) -> Fault {
    move |cause| Fault::Error(format!("{}: {cause}", path.display()))
}

/// A program that does not inherit the task.
fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with(VARIABLE)) {
        command.env_remove(name);
    }
    command
}

/// What a program prints, without the last line break. Its errors go to the log.
fn output_of(command: &mut Command) -> Result<String> {
    let program = PathBuf::from(command.get_program());
    let output = command.stderr(std::process::Stdio::inherit()).output().map_err(about(&program))?;
    check_status(command, output.status)?;
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
}

/// Runs a program whose output is for the log.
fn run_aloud(command: &mut Command) -> Result {
    let program = PathBuf::from(command.get_program());
    let status = command.status().map_err(about(&program))?;
    check_status(command, status)
}

fn check_status(command: &Command, status: std::process::ExitStatus) -> Result {
    if status.success() {
        return Ok(());
    }
    error(format!(
        "The process '{}' failed with exit code {}",
        command.get_program().display(),
        status.code().unwrap_or(1)
    ))
}

fn digest(content: &mut dyn io::Read) -> io::Result<Vec<u8>> {
    let mut hasher = Sha256::new();
    let mut buffer = vec![0; 64 << 10];
    loop {
        match content.read(&mut buffer)? {
            0 => return Ok(hasher.finalize().to_vec()),
            length => hasher.update(&buffer[..length]),
        }
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn sha256(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}

pub fn sha256_of(content: &mut dyn io::Read) -> io::Result<String> {
    Ok(hex(&digest(content)?))
}
