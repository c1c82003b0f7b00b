//! The runner in a real tree, with a GitHub that lives in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, PipeWriter, Read, Write};
use std::net::{SocketAddrV4, TcpStream};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use runner::{
    ActionFile, ActionFiles, Artifact, Conclusion, Host, Machine, Order, OtherRun, Report, StepReport, Upload,
};
use sandbox::Sandbox;
use sandbox::tree::{Limits, Observer, Plan, Program, Stop, Stream, Tree};
use serde_json::json;
use workflow::Workflow;

pub const SECRET: &str = "c4nary/\"one\"+two";
pub const LINES: &str = "first-line\nsecond-line\n";
const BINARY: &str = env!("CARGO_BIN_EXE_standin");

/// What lasts from one job to the next.
#[derive(Default)]
pub struct Hub {
    /// Each file of the repository `acme/actions` at `v1`.
    pub actions: Vec<(&'static str, &'static str)>,
    pub artifacts: RefCell<Vec<(String, Vec<u8>)>>,
    /// Key, version and content.
    pub caches: RefCell<Vec<(String, String, Vec<u8>)>>,
    log: RefCell<String>,
    /// Written to when the job prints `cancel me`.
    cancel: RefCell<Option<PipeWriter>>,
}

pub struct Done {
    pub report: Report,
    /// Without its times, and without the scripts that it repeats.
    pub log: String,
    pub whole_log: String,
    pub home: PathBuf,
    _scratch: tempfile::TempDir,
}

impl Done {
    #[track_caller]
    pub fn ended(self, conclusion: Conclusion) -> Self {
        assert_eq!(self.report.conclusion, conclusion, "{}", self.log);
        self
    }

    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        assert!(self.log.contains(text), "no {text:?} in:\n{}", self.log);
        self
    }

    /// The lines that start with `= `.
    pub fn said(&self) -> Vec<&str> {
        self.log.lines().filter_map(|line| line.strip_prefix("= ")).collect()
    }
}

impl Hub {
    /// Executes a job, given without its `runs-on` unless that matters.
    pub fn job(&self, job: &str) -> Done {
        let runs_on = if job.contains("runs-on") { "" } else { "    runs-on: ubuntu-latest\n" };
        let job: String = job.lines().map(|line| format!("    {line}\n")).collect();
        let text = format!("on: push\nenv: {{TOP: workflow, LAYER: workflow}}\njobs:\n  j:\n{runs_on}{job}");
        let workflow = Workflow::parse(text.as_bytes()).unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let home = scratch.path().canonicalize().unwrap().join("home");
        std::fs::create_dir(&home).unwrap();
        std::fs::write(scratch.path().join("outside"), "A=private\n").unwrap();
        let (cancel, cancel_writer) = io::pipe().unwrap();
        let (force_cancel, _never) = io::pipe().unwrap();
        self.cancel.replace(Some(cancel_writer));
        let github =
            json!({"repository": "acme/shop", "job": "j", "run_id": "7", "token": "ghs_token", "event": {"n": 1}});
        let environment = [("PATH", "/usr/local/bin:/usr/bin:/bin".into()), ("HOME", home.clone().into())];
        let order = Order {
            name: "j",
            job: workflow.jobs["j"].on_runner().unwrap(),
            workflow_env: &workflow.env,
            workflow_defaults: &workflow.defaults,
            contexts: [("github".to_owned(), github)].into_iter().collect(),
            secrets: BTreeMap::from([("KEY".into(), SECRET.into()), ("LINES".into(), LINES.into())]),
            masks: Vec::new(),
            permissions: Vec::new(),
            source: ("acme/actions".into(), "v1".into()),
            debug: false,
            home: &home,
            binary: Path::new(BINARY),
            environment: environment.map(|(name, value)| (name.into(), value)).into(),
            cancel: cancel.as_fd(),
            force_cancel: force_cancel.as_fd(),
        };
        let report = runner::execute(&order, &mut InTree::new(&home), self).unwrap();
        let whole_log = self.log.take();
        let lines = whole_log.lines().map(|line| line.split_once("Z ").unwrap().1);
        let log = lines.filter(|line| !line.starts_with("\x1b[36;1m")).map(|line| format!("{line}\n")).collect();
        Done { report, log, whole_log, home, _scratch: scratch }
    }
}

impl Host for Hub {
    fn now(&self) -> jiff::Timestamp {
        jiff::Timestamp::UNIX_EPOCH
    }

    fn log(&self, _: usize, lines: &str) {
        self.log.borrow_mut().push_str(lines);
        if lines.contains("Z cancel me\n") {
            self.cancel.borrow_mut().as_mut().unwrap().write_all(b"x").unwrap();
        }
    }

    fn report_steps(&self, _: &[StepReport]) {}

    fn action(&self, repo: &str, git_ref: &str) -> io::Result<Option<ActionFiles>> {
        let file =
            |&(path, text): &(&str, &str)| ActionFile { path: path.into(), mode: 0o100755, content: text.into() };
        let files = self.actions.iter().map(file).collect();
        Ok((repo == "acme/actions" && git_ref == "v1").then(|| ActionFiles { sha: "abc".into(), files }))
    }

    fn artifacts(&self, _: Option<&OtherRun>) -> io::Result<Vec<Artifact>> {
        Ok(self.artifacts.borrow().iter().zip(0..).map(|((name, _), id)| Artifact { id, name: name.clone() }).collect())
    }

    fn open_artifact(&self, _: Option<&OtherRun>, id: u64) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(self.artifacts.borrow()[id as usize].1.clone())))
    }

    fn save_artifact(&self, mut upload: Upload) -> io::Result<u64> {
        let mut artifacts = self.artifacts.borrow_mut();
        if !upload.overwrite && artifacts.iter().any(|(name, _)| name == upload.name) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let mut zip = Vec::new();
        upload.zip.read_to_end(&mut zip)?;
        artifacts.push((upload.name.into(), zip));
        Ok(artifacts.len() as u64 - 1)
    }

    fn open_cache(&self, keys: &[String], version: &str) -> io::Result<Option<(String, Box<dyn Read + '_>)>> {
        let caches = self.caches.borrow();
        let find = |key: &String| caches.iter().rfind(|cache| cache.0.starts_with(key) && cache.1 == version);
        let Some((key, _, content)) = keys.iter().find_map(find) else { return Ok(None) };
        Ok(Some((key.clone(), Box::new(Cursor::new(content.clone())))))
    }

    fn save_cache(&self, key: &str, version: &str, content: &mut dyn Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        content.read_to_end(&mut bytes)?;
        self.caches.borrow_mut().push((key.into(), version.into(), bytes));
        Ok(())
    }
}

struct InTree(Tree);

impl InTree {
    fn new(home: &Path) -> Self {
        let mut tree = Tree::start(&Sandbox::new(None).unwrap(), BINARY.as_ref(), true).unwrap();
        tree.confine(Plan {
            home: home.into(),
            read: ["/usr", "/bin", "/lib", "/lib64", "/etc", BINARY].map(Into::into).into(),
            services: Vec::new(),
            reachable: Vec::new(),
            limits: Limits { processes: 256, memory: 2 << 30, disk: 1 << 30, file_size: 1 << 30 },
        });
        InTree(tree)
    }
}

type Output<'a> = &'a mut dyn FnMut(Stream, &[u8]) -> io::Result<()>;

struct Listener<'a>(Output<'a>);

impl Observer for Listener<'_> {
    fn output(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.0(stream, bytes)
    }

    fn connection(&mut self, _: SocketAddrV4, _: TcpStream) {}
}

impl Machine for InTree {
    fn run(&mut self, program: Program, cancel: BorrowedFd, output: Output) -> io::Result<Stop> {
        self.0.run(program, cancel, &mut Listener(output))
    }
}
