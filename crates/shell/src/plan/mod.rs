//! From a parsed line to what will run. Every refusal comes from here, before anything has run.

mod builtin;
pub mod git;
mod printf;
mod program;
mod wrappers;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};

use super::expand::{self, Expander};
use super::policy::{Policy, Rules};
use super::report::Ending;
use super::syntax::{self, Command, Line, Outputs, Refusal, Sink, excerpt, refuse};
use super::workspace::{Repository, Workspace};
use super::xargs::{self, Xargs};
pub use program::{GitUse, Program, SYSTEM_PATH};

const NESTED_XARGS: &str = "xargs cannot start xargs: pipe one into the other";

pub type Variables = Vec<(String, Vec<u8>)>;

pub struct Plan {
    pub pipeline: Vec<Stage>,
    /// Runs if the pipeline fails.
    pub fallback: Option<Stage>,
}

pub struct Stage {
    pub work: Work,
    pub input: Option<Input>,
    pub outputs: Outputs,
}

pub enum Work {
    Job(Job),
    Xargs(Box<Xargs>),
}

/// The work of one process.
pub enum Job {
    Program(Box<Program>),
    /// A shell builtin's output and status.
    Print(Vec<u8>, u8),
    /// An error message and status.
    Complain(String, u8),
}

pub enum Input {
    /// And where to say that it cannot be opened.
    File(Vec<u8>, Sink),
    Bytes(Vec<u8>),
}

impl From<Refusal> for Ending {
    fn from(refusal: Refusal) -> Self {
        Ending::refused(refusal.0)
    }
}

pub struct Planner<'a> {
    policy: &'a Policy,
    workspace: &'a Workspace,
    repository: Option<&'a Repository>,
    /// The current folder as `pwd` prints it, and as it really is.
    pub logical: PathBuf,
    pub folder: PathBuf,
}

impl<'a> Planner<'a> {
    pub fn new(policy: &'a Policy, workspace: &'a Workspace, repository: Option<&'a Repository>) -> Self {
        let folder = workspace.root().to_owned();
        Planner { policy, workspace, repository, logical: folder.clone(), folder }
    }

    /// Follows the line's leading `cd`s. If one fails, returns the stage that says so, which takes
    /// the pipeline's place.
    pub fn enter(&mut self, line: &Line) -> Result<Option<Stage>, Refusal> {
        for command in &line.directories {
            if let Some(complaint) = self.change_folder(command)? {
                let work = Work::Job(Job::Complain(complaint, 1));
                return Ok(Some(Stage { work, input: None, outputs: command.output }));
            }
        }
        Ok(None)
    }

    pub fn plan(&self, line: &Line) -> Result<Plan, Ending> {
        let mut expander = Expander::new(self.workspace.root(), &self.folder);
        let mut stage = |command| self.stage(command, line, &mut expander);
        let pipeline = line.pipeline.iter().map(&mut stage).collect::<Result<_, _>>()?;
        let fallback = line.fallback.as_ref().map(stage).transpose()?;
        Ok(Plan { pipeline, fallback })
    }

    /// The stage that reads out the file of a `"$(cat FILE)"`.
    pub fn substitution(&self, path: &[u8]) -> Result<Stage, Ending> {
        self.policy.rules("cat")?;
        let input = self.input_file(path.to_vec(), Sink::Stderr)?;
        Ok(Stage { work: Work::Job(self.copier()?), input: Some(input), outputs: Outputs::default() })
    }

    /// Returns what `cd` would say if it fails.
    fn change_folder(&mut self, command: &Command) -> Result<Option<String>, Refusal> {
        let words = Expander::new(self.workspace.root(), &self.folder).arguments(&command.words)?;
        let target = match &words[1..] {
            [target] if !target.starts_with(b"-") => target,
            [dashes, target] if dashes == b"--" => target,
            _ => return refuse("`cd` takes one folder of the workspace, as in `cd src && ls`"),
        };
        let written = self.logical.join(OsStr::from_bytes(target));
        let logical = without_dots(&written);
        self.require_inside(&logical, target)?;
        match nix::sys::stat::stat(&written.join(".")) {
            Ok(_) => self.folder = logical.canonicalize().map_err(|error| Refusal(format!("cd: {error}")))?,
            Err(errno) => {
                return Ok(Some(format!("standin: cd: {}: {}\n", excerpt(target), errno.desc())));
            }
        }
        self.logical = logical;
        Ok(None)
    }

    /// A path that does not exist is judged by its nearest ancestor that does.
    fn require_inside(&self, path: &Path, written: &[u8]) -> Result<(), Refusal> {
        let real = path.ancestors().take(256).find_map(|ancestor| ancestor.canonicalize().ok());
        if real.is_some_and(|real| real.starts_with(self.workspace.root())) {
            return Ok(());
        }
        refuse(format!(
            "`{}` is outside the workspace, {}: use a path inside it",
            excerpt(written),
            self.workspace.root().display()
        ))
    }

    fn stage(&self, command: &Command, line: &Line, expander: &mut Expander) -> Result<Stage, Ending> {
        let mut words = expander.arguments(&command.words)?;
        let assigned = command.assignments.iter().map(|(name, value)| Ok((name.clone(), expand::assigned(value)?)));
        let mut variables = assigned.collect::<Result<Variables, Refusal>>()?;
        self.unwrap(&mut words, &mut variables)?;
        let input = command.input.as_ref().map(|input| self.input(input, line, expander)).transpose()?;
        let work = match words.first().map(|name| program::name(name)) {
            Some(name) if name == "xargs" => self.xargs(&words[1..], variables)?,
            _ => Work::Job(self.job(words, &variables)?),
        };
        Ok(Stage { work, input, outputs: command.output })
    }

    fn input(&self, input: &syntax::Input, line: &Line, expander: &mut Expander) -> Result<Input, Refusal> {
        Ok(match input {
            syntax::Input::Document(index) => Input::Bytes(line.documents[*index].clone()),
            syntax::Input::Text(word) => Input::Bytes([expand::assigned(word)?, b"\n".into()].concat()),
            syntax::Input::File(word, errors) => {
                let Ok([path]) = <[_; 1]>::try_from(expander.arguments(std::slice::from_ref(word))?) else {
                    return refuse("`<` takes one file: pipe several in with cat");
                };
                self.input_file(path, *errors)?
            }
        })
    }

    fn input_file(&self, path: Vec<u8>, errors: Sink) -> Result<Input, Refusal> {
        if !matches!(path.as_slice(), b"/dev/null" | b"/dev/stdin" | b"/dev/zero" | b"/dev/urandom") {
            self.require_inside(&self.folder.join(OsStr::from_bytes(&path)), &path)?;
        }
        Ok(Input::File(path, errors))
    }

    fn xargs(&self, arguments: &[Vec<u8>], variables: Variables) -> Result<Work, Ending> {
        let own = self.policy.rules("xargs")?;
        let xargs = match Xargs::new(arguments, variables) {
            Ok(xargs) => xargs,
            Err(xargs::Problem::Usage(message)) => {
                return Ok(Work::Job(Job::Complain(format!("xargs: {message}\n"), 1)));
            }
            Err(xargs::Problem::Refused(message)) => return Err(Ending::refused(message)),
        };
        own.check("xargs", &arguments[..xargs.option_count])?;
        // The rest of the policy waits until the arguments are known.
        let name = program::name(&xargs.command[0]);
        let rules = self.policy.rules(&name)?;
        if name == "xargs" {
            return Err(Ending::refused(NESTED_XARGS));
        }
        xargs.variables.iter().try_for_each(|(variable, _)| self.policy.check_variable(variable, &rules))?;
        Ok(Work::Xargs(Box::new(xargs)))
    }

    /// A `cat` that copies its input, whatever the policy says of `cat`. The executor opens no file
    /// for a stage, so this reads out those that it needs.
    pub fn copier(&self) -> Result<Job, Ending> {
        Ok(Job::Program(Box::new(Program {
            name: "cat".into(),
            path: program::find("cat", self.workspace)?,
            words: vec!["cat".into()],
            variables: Variables::new(),
            rules: Rules::default(),
            git_use: GitUse::None,
        })))
    }

    /// A git command of the executor's own, which the policy's subcommands do not limit.
    pub fn own_git(&self, mut words: Vec<Vec<u8>>) -> Result<Job, Ending> {
        let rules = self.policy.rules("git")?;
        let mut variables = Variables::new();
        let git_use = git::prepare(&mut words, &mut variables, &rules, self.repository, &self.folder)?;
        let path = program::find("git", self.workspace)?;
        Ok(Job::Program(Box::new(Program { name: "git".into(), path, words, variables, rules, git_use })))
    }

    /// Holds a command against the policy, and finds its program.
    pub fn job(&self, mut words: Vec<Vec<u8>>, variables: &Variables) -> Result<Job, Ending> {
        let mut variables = variables.clone();
        self.unwrap(&mut words, &mut variables)?;
        let Some(name) = words.first().map(|name| program::name(name)) else {
            return Ok(Job::Print(Vec::new(), 0));
        };
        program::spell_out(&mut words)?;
        // What `unwrap` leaves of `command` only looks a name up.
        let rules = self.policy.rules(if name == "command" { "which" } else { &name })?;
        variables.iter().try_for_each(|(variable, _)| self.policy.check_variable(variable, &rules))?;
        rules.check(&name, &words[1..])?;
        if let Some(job) = builtin::run(&name, &words[1..], &self.logical, &self.folder) {
            return Ok(job);
        }
        let git_use = match name.as_str() {
            "which" | "type" | "command" => return Ok(self.look_up(&name, &words[1..])?),
            "xargs" => return Err(Ending::refused(NESTED_XARGS)),
            "git" => git::prepare(&mut words, &mut variables, &rules, self.repository, &self.folder)?,
            "gh" if self.repository.is_some_and(|repository| repository.is_nearest_to(&self.folder)) => GitUse::Reads,
            _ => GitUse::None,
        };
        let path = program::find(&name, self.workspace)?;
        Ok(Job::Program(Box::new(Program { name, path, words, variables, rules, git_use })))
    }
}

/// Resolves `..` by the path's text, as `cd` does.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => drop(result.pop()),
            _ => result.push(component),
        }
    }
    result
}
