//! The world, as a job's runner sees it.

use std::cell::RefCell;
use std::io::{self, ErrorKind, Read};

use forge::ci::{Attempt, Ending, RecordedStep, Recording, Running, stamped};
use forge::records::{Annotation, Conclusion, Severity};
use forge::{Error, Forge, Part, Permits, View};
use jiff::{SignedDuration, Timestamp};
use runner::{ActionFile, ActionFiles, Artifact, Host, Level, OtherRun, Report, StepReport, Upload};

use crate::gateway::Gateway;

/// What GitHub shows as the path of an annotation that has none.
pub const NO_PATH: &str = ".github";

pub struct JobHost<'a> {
    forge: &'a Forge,
    running: &'a Running,
    recording: Recording,
    /// How far `standin advance` had moved the world's clock when the job began.
    clock_ahead: SignedDuration,
    caches_used: RefCell<Vec<u64>>,
}

impl<'a> JobHost<'a> {
    pub fn new(gateway: &'a Gateway, running: &'a Running) -> io::Result<Self> {
        let forge = gateway.forge();
        let ahead = forge.store().load().map_err(io::Error::other)?.clock_ahead;
        Ok(Self {
            forge,
            running,
            recording: Recording::of(forge.world(), &running.job.ticket),
            clock_ahead: SignedDuration::from_secs(ahead.into()),
            caches_used: RefCell::default(),
        })
    }

    pub fn warn(&self, step: usize, text: &str) {
        self.log(step, &stamped(self.now().into(), &format!("##[warning]{text}")));
    }

    pub fn ending(self, report: Report) -> Ending {
        self.report_steps(&report.steps);
        Ending {
            conclusion: conclusion(report.conclusion),
            outputs: report.outputs.into_iter().collect(),
            annotations: report.annotations.into_iter().map(annotation).collect(),
            caches_used: self.caches_used.into_inner(),
        }
    }

    /// Another run is read with the rights of the token that came with it.
    fn with_run<T>(
        &self,
        of: Option<&OtherRun>,
        look: impl FnOnce(&View, Attempt) -> forge::Result<T>,
    ) -> io::Result<T> {
        let Some(other) = of else {
            return self.running.own_run(look).map_err(failure);
        };
        let read = || {
            let view = self.forge.session(self.forge.identify(&other.token)?, Permits::READ_ONLY).view()?;
            let (owner, name) = other.repo.split_once('/').ok_or_else(Error::not_found)?;
            let repo = view.repo(owner, name)?;
            view.check_token_reads(repo, Part::Actions)?;
            look(&view, repo.run(other.run_id)?)
        };
        read().map_err(failure)
    }
}

impl Host for JobHost<'_> {
    fn now(&self) -> Timestamp {
        self.forge.world().now().saturating_add(self.clock_ahead).unwrap_or(Timestamp::MAX)
    }

    /// A job goes on even if the disk has no room for its log.
    fn log(&self, step: usize, lines: &str) {
        self.recording.append(step, lines).ok();
    }

    fn report_steps(&self, steps: &[StepReport]) {
        let recorded = |step: &StepReport| RecordedStep {
            number: step.number,
            name: step.name.clone(),
            conclusion: step.conclusion.map(conclusion),
            started_at: step.started_at.map(Into::into),
            completed_at: step.completed_at.map(Into::into),
        };
        self.recording.set_steps(&steps.iter().map(recorded).collect::<Vec<_>>()).ok();
    }

    fn action(&self, repo: &str, git_ref: &str) -> io::Result<Option<ActionFiles>> {
        let Some((sha, files)) = self.running.action(repo, git_ref).map_err(failure)? else {
            return Ok(None);
        };
        let files =
            files.into_iter().map(|file| ActionFile { path: file.path, mode: file.mode, content: file.content });
        Ok(Some(ActionFiles { sha: sha.to_string(), files: files.collect() }))
    }

    fn artifacts(&self, of: Option<&OtherRun>) -> io::Result<Vec<Artifact>> {
        self.with_run(of, |_, attempt| {
            Ok(attempt.run.artifacts.iter().map(|each| Artifact { id: each.id, name: each.name.clone() }).collect())
        })
    }

    fn open_artifact(&self, of: Option<&OtherRun>, id: u64) -> io::Result<Box<dyn Read + '_>> {
        self.with_run(of, |view, attempt| {
            attempt.artifacts().find(|each| each.artifact.id == id).ok_or_else(Error::not_found)?.open(view)
        })
    }

    fn save_artifact(&self, mut upload: Upload) -> io::Result<u64> {
        self.running.save_artifact(upload.name, &mut upload.zip, upload.overwrite).map_err(failure)
    }

    fn open_cache(&self, keys: &[String], version: &str) -> io::Result<Option<(String, Box<dyn Read + '_>)>> {
        let Some((cache, content)) = self.running.open_cache(keys, version).map_err(failure)? else {
            return Ok(None);
        };
        self.caches_used.borrow_mut().push(cache.id);
        Ok(Some((cache.key, Box::new(content))))
    }

    fn save_cache(&self, key: &str, version: &str, content: &mut dyn Read) -> io::Result<()> {
        self.running.save_cache(key, version, content).map_err(failure)
    }
}

fn failure(error: Error) -> io::Error {
    io::Error::new(if matches!(error, Error::Conflict(_)) { ErrorKind::AlreadyExists } else { ErrorKind::Other }, error)
}

fn conclusion(reported: runner::Conclusion) -> Conclusion {
    match reported {
        runner::Conclusion::Success => Conclusion::Success,
        runner::Conclusion::Failure => Conclusion::Failure,
        runner::Conclusion::Cancelled => Conclusion::Cancelled,
        runner::Conclusion::Skipped => Conclusion::Skipped,
    }
}

fn annotation(reported: runner::Annotation) -> Annotation {
    Annotation {
        path: reported.path.unwrap_or_else(|| NO_PATH.into()),
        line: reported.start_line.unwrap_or(1),
        message: reported.message,
        level: match reported.level {
            Level::Notice => Severity::Notice,
            Level::Warning => Severity::Warning,
            Level::Failure => Severity::Failure,
        },
        title: reported.title,
        end_line: reported.end_line,
        column: reported.start_column,
        end_column: reported.end_column,
    }
}
