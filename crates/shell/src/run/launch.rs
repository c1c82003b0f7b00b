//! Starting one job as a confined process, and waiting for it.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::thread::{self, Scope};

use super::Executor;
use crate::bridge;
use crate::cancel::{Stop, Watch};
use crate::grants::Grants;
use crate::plan::{Job, Planner, Program, SYSTEM_PATH};
use protocol::Backend;
use sandbox::{Body, Child, Exit, Extra, InputFile, Plan};

const ENVIRONMENT: [(&str, &str); 4] =
    [("PATH", SYSTEM_PATH), ("HOME", "/nonexistent"), ("LC_ALL", "C.UTF-8"), ("TZ", "UTC")];
/// Passed on when the output goes to a terminal.
const TERMINAL_VARIABLES: [&str; 3] = ["TERM", "COLORTERM", "NO_COLOR"];
/// A stage may keep this many processors busy until the deadline.
const PROCESSORS: u64 = 4;
/// The API runs on the bridge's thread, and expects as much stack as a main thread has.
const BRIDGE_STACK_SIZE: usize = 8 << 20;

/// All that the stages of one line share.
pub struct Launcher<'a> {
    executor: &'a Executor,
    pub planner: &'a Planner<'a>,
    grants: Grants<'a>,
    folder: CString,
    gh: &'a (dyn Backend + Sync),
    pub watch: &'a Watch<'a>,
    pub null: File,
    pub on_terminal: bool,
    /// Whether the line is one gh, which may ask the person at the terminal.
    pub may_prompt: bool,
}

#[derive(Clone, Copy)]
pub struct Streams<'a> {
    pub input: BorrowedFd<'a>,
    /// Replaces `input`; with where to say that it cannot be opened.
    pub input_file: Option<(&'a [u8], BorrowedFd<'a>)>,
    pub output: BorrowedFd<'a>,
    pub errors: BorrowedFd<'a>,
}

impl<'a> Launcher<'a> {
    pub(super) fn new(
        executor: &'a Executor,
        planner: &'a Planner<'a>,
        grants: Grants<'a>,
        gh: &'a (dyn Backend + Sync),
        watch: &'a Watch<'a>,
        inherits_output: bool,
    ) -> io::Result<Self> {
        Ok(Launcher {
            executor,
            planner,
            grants,
            folder: CString::new(planner.folder.as_os_str().as_bytes())?,
            gh,
            watch,
            null: File::options().read(true).write(true).open("/dev/null")?,
            on_terminal: inherits_output && io::stdout().is_terminal(),
            may_prompt: false,
        })
    }

    /// A gh job also gets a thread in `scope`, which ends when the process does.
    pub fn start<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        job: &Job,
        mut streams: Streams,
    ) -> io::Result<Child> {
        let mut name = "write error";
        let mut own_grants = Vec::new();
        let mut sockets = None;
        let mut extra = None;
        let body = match job {
            Job::Print(bytes, status) => Body::Print(bytes.clone(), *status),
            Job::Complain(message, status) => {
                streams.output = streams.errors;
                Body::Print(message.clone().into(), *status)
            }
            Job::Program(program) => {
                let path = program.path.as_ref().unwrap_or(&self.executor.binary);
                name = &program.name;
                own_grants = self.grants.of(program, path)?;
                extra = if self.may_prompt && program.path.is_none() {
                    Some(Extra::Terminal)
                } else {
                    Grants::extra(program)
                };
                sockets = program.path.is_none().then(UnixStream::pair).transpose()?;
                self.body(program, path)?
            }
        };
        let opens_files = matches!(job, Job::Program(_)) || streams.input_file.is_some();
        let input_file =
            streams.input_file.map(|(path, errors)| CString::new(path).map(|path| InputFile { path, errors }));
        let child = self.executor.sandbox.spawn(Plan {
            name: name.as_bytes(),
            body,
            folder: &self.folder,
            grants: self.grants.common().filter(|_| opens_files).chain(&own_grants).collect(),
            streams: [streams.input, streams.output, streams.errors],
            input_file: input_file.transpose()?,
            socket: sockets.as_ref().map(|(theirs, _)| theirs.as_fd()),
            cpu_seconds: (self.executor.timeout.as_secs() + 1) * PROCESSORS,
            extra,
        })?;
        if let Some((_, ours)) = sockets {
            thread::Builder::new()
                .stack_size(BRIDGE_STACK_SIZE)
                .spawn_scoped(scope, move || bridge::serve(&ours, self.gh))?;
        }
        Ok(child)
    }

    pub fn wait(&self, child: Child) -> Result<Exit, Stop> {
        if self.may_prompt {
            self.wait_for_answers(&child)?;
        }
        self.watch.readable(&[child.as_fd()])?;
        Ok(child.wait()?)
    }

    /// Starts a job and waits for it.
    pub fn run(&self, job: &Job, streams: Streams) -> Result<Exit, Stop> {
        thread::scope(|scope| self.wait(self.start(scope, job, streams)?))
    }

    fn body(&self, program: &Program, path: &Path) -> io::Result<Body> {
        let mut words: Vec<&[u8]> = program.words.iter().map(Vec::as_slice).collect();
        if program.path.is_none() {
            words.splice(..1, ["standin".as_bytes(), bridge::ENTRY.as_bytes()]);
        }
        let assignment = |(name, value): (&str, Vec<u8>)| CString::new([name.as_bytes(), b"=", &value].concat());
        Ok(Body::Program {
            path: CString::new(path.as_os_str().as_bytes())?,
            arguments: words.into_iter().map(CString::new).collect::<Result<_, _>>()?,
            environment: self.environment(program).into_iter().map(assignment).collect::<Result<_, _>>()?,
        })
    }

    fn environment<'p>(&self, program: &'p Program) -> BTreeMap<&'p str, Vec<u8>> {
        let mut variables = BTreeMap::from(ENVIRONMENT.map(|(name, value)| (name, value.as_bytes().to_vec())));
        variables
            .extend(self.grants.variables(program).map(|(name, path)| (name, path.as_os_str().as_bytes().to_vec())));
        let terminal = TERMINAL_VARIABLES.into_iter().filter(|_| self.on_terminal);
        for name in program.rules.pass_env.iter().map(String::as_str).chain(terminal) {
            variables.extend(std::env::var_os(name).map(|value| (name, value.into_vec())));
        }
        variables.extend(program.rules.env.iter().map(|(name, value)| (name.as_str(), value.clone().into())));
        variables.extend(program.variables.iter().map(|(name, value)| (name.as_str(), value.clone())));
        variables
    }
}
