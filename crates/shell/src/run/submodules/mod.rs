//! `git status` where a submodule has edits.
//!
//! git would start another git in each submodule, which a stage cannot. So the executor runs those
//! itself, each confined, and adds their answers to the outer one's output.

mod listing;

use std::path::{Path, PathBuf};

use super::{Launcher, pipeline};
use crate::budget::Capture;
use crate::cancel::Stop;
use crate::plan::{GitUse, Job, Program, Stage, Work, git::folder_after};
use crate::syntax::Outputs;
use crate::workspace::Repository;
use listing::{Dirty, Edits, Style};

const LONGEST_OUTPUT: usize = 256 << 20;
const DEEPEST: usize = 10;

/// If `stage` is a `git status` that would miss edits in submodules, it becomes its full output.
pub fn complete_status(launcher: &Launcher, repository: &Repository, stage: &mut Stage) -> Result<(), Stop> {
    let Work::Job(Job::Program(program)) = &stage.work else {
        return Ok(());
    };
    let Some(status) = Status::of(program, launcher).filter(|_| repository.has_submodules()) else {
        return Ok(());
    };
    let dirty = status.dirty_submodules(repository)?;
    if dirty.is_empty() {
        return Ok(());
    }
    // If it fails, the stage itself will say why.
    if let Some(output) = output_of(launcher, Job::Program(program.clone()))? {
        let start = status.folder.strip_prefix(repository.top()).unwrap_or(&status.folder);
        let output = listing::with_submodules(&output, status.style(), start, &dirty);
        stage.work = Work::Job(Job::Print(output, 0));
    }
    Ok(())
}

struct Status<'a> {
    launcher: &'a Launcher<'a>,
    /// Where git works, with no link in it.
    folder: PathBuf,
    /// Each by itself, as `-s` and `-uno` of `-suno`.
    flags: Vec<String>,
    pathspecs: Vec<Vec<u8>>,
}

impl<'a> Status<'a> {
    fn of(program: &Program, launcher: &'a Launcher) -> Option<Self> {
        let at = program.rules.first_operand(&program.words[1..])? + 1;
        if program.git_use != GitUse::ComparesTree || program.words[at] != b"status" {
            return None;
        }
        let folder = folder_after(&launcher.planner.folder, &program.words[1..at]).canonicalize().ok()?;
        let mut status = Status { launcher, folder, flags: Vec::new(), pathspecs: Vec::new() };
        // The first is the planner's `--ignore-submodules`.
        let mut words = program.words.iter().skip(at + 2);
        while let Some(word) = words.next() {
            let text = String::from_utf8_lossy(word);
            if text == "--" {
                status.pathspecs.extend(words.by_ref().cloned());
            } else if text.starts_with("--") {
                status.flags.push(text.into());
            } else if let Some(cluster) = text.strip_prefix('-') {
                let (letters, untracked) = cluster.split_at(cluster.find('u').unwrap_or(cluster.len()));
                status.flags.extend(letters.chars().map(|letter| format!("-{letter}")));
                status.flags.push(format!("-{untracked}"));
            } else {
                status.pathspecs.push(word.clone());
            }
        }
        Some(status)
    }

    fn has(&self, flags: &[&str]) -> bool {
        self.flags.iter().any(|flag| flags.contains(&flag.as_str()))
    }

    fn style(&self) -> Style {
        let end = if self.has(&["-z", "--null"]) { b'\0' } else { b'\n' };
        if self.has(&["--porcelain=v2", "--porcelain=2"]) {
            Style::PorcelainV2 { end }
        } else if self.has(&["--porcelain", "--porcelain=v1", "--porcelain=1"]) {
            Style::Porcelain { end }
        } else if self.has(&["-s", "--short"]) {
            Style::Short { end }
        } else if end == b'\0' {
            Style::Porcelain { end }
        } else {
            Style::Default
        }
    }

    fn dirty_submodules(&self, repository: &Repository) -> Result<Vec<Dirty>, Stop> {
        if self.flags.iter().any(|flag| flag.starts_with("--ignore-submodules")) {
            return Ok(Vec::new());
        }
        let lists_untracked = !self.has(&["-uno", "--untracked-files=no"]);
        let everything = [b":/".to_vec()];
        let pathspecs = if self.pathspecs.is_empty() { &everything[..] } else { &self.pathspecs };
        let mut dirty = Vec::new();
        for (path, commit) in self.submodules(&self.folder, pathspecs)? {
            let ignored = repository.ignored_in_submodule(&path);
            if matches!(ignored.as_deref(), Some("all" | "dirty")) {
                continue;
            }
            let folder = repository.top().join(&path);
            let mut edits = self.edits_in(&folder, 0)?;
            edits.untracked &= lists_untracked && ignored.as_deref() != Some("untracked");
            if edits.modified || edits.untracked {
                dirty.push(Dirty { path, commit, edits });
            }
        }
        Ok(dirty)
    }

    /// The path from the top, and the commit, of each submodule in the index at `folder`.
    fn submodules(&self, folder: &Path, pathspecs: &[Vec<u8>]) -> Result<Vec<(String, String)>, Stop> {
        let listed = self.git(folder, "ls-files --stage --full-name -z --", pathspecs)?;
        let submodule = |record: &str| {
            let (commit, path) = record.strip_prefix("160000 ")?.split_once(" 0\t")?;
            Some((path.to_owned(), commit.to_owned()))
        };
        Ok(listed.split('\0').filter_map(submodule).collect())
    }

    fn edits_in(&self, folder: &Path, depth: usize) -> Result<Edits, Stop> {
        let mut edits = Edits::default();
        if depth > DEEPEST || !folder.join(".git").exists() {
            return Ok(edits);
        }
        for line in self.git(folder, "status --porcelain=v2", &[])?.lines() {
            edits.untracked |= line.starts_with('?');
            edits.modified |= line.starts_with(['1', '2', 'u']);
        }
        if folder.join(".gitmodules").exists() {
            for (path, _) in self.submodules(folder, &[])? {
                let inner = self.edits_in(&folder.join(path), depth + 1)?;
                edits.modified |= inner.modified;
                edits.untracked |= inner.untracked;
            }
        }
        Ok(edits)
    }

    /// Empty if git cannot work there, as outside the workspace.
    fn git(&self, folder: &Path, command: &str, operands: &[Vec<u8>]) -> Result<String, Stop> {
        let mut words = vec![b"git".to_vec(), b"-C".to_vec(), folder.as_os_str().as_encoded_bytes().to_vec()];
        words.extend(command.split(' ').map(Vec::from));
        words.extend_from_slice(operands);
        let Ok(job) = self.launcher.planner.own_git(words) else {
            return Ok(String::new());
        };
        Ok(String::from_utf8_lossy(&output_of(self.launcher, job)?.unwrap_or_default()).into_owned())
    }
}

/// `None` if the job fails.
fn output_of(launcher: &Launcher, job: Job) -> Result<Option<Vec<u8>>, Stop> {
    let stage = Stage { work: Work::Job(job), input: None, outputs: Outputs::default() };
    let mut captures = [Capture::new(LONGEST_OUTPUT), Capture::new(0)];
    let ending = pipeline::run(launcher, &[stage], Some(&mut captures))?;
    let [output, _] = captures;
    Ok(output.into_whole().filter(|_| ending.exit_code == 0))
}
