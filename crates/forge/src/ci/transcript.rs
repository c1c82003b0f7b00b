//! The steps and logs of an executed job: files that grow in its folder, and in the end one asset.
//!
//! That asset is a line of JSON with the steps, and then their logs one after another.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::tickets::CLAIM;
use super::{JobRef, Ticket};
use crate::records::Conclusion;
use crate::world::{AtPath, World};
use crate::{Error, Result, Time, assets};

const STEPS: &str = "steps.json";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RecordedStep {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub conclusion: Option<Conclusion>,
    pub started_at: Option<Time>,
    pub completed_at: Option<Time>,
}

#[derive(Default, Serialize, Deserialize)]
struct Head {
    /// Each with the length of its log.
    steps: Vec<(RecordedStep, u64)>,
}

/// The files of a job in progress.
pub struct Recording(PathBuf);

impl Recording {
    pub fn of(world: &World, ticket: &Ticket) -> Self {
        Self(ticket.folder(world))
    }

    pub fn append(&self, step: usize, lines: &str) -> io::Result<()> {
        self.check_claim()?;
        File::options().create(true).append(true).open(self.log_path(step))?.write_all(lines.as_bytes())
    }

    pub fn set_steps(&self, steps: &[RecordedStep]) -> io::Result<()> {
        self.check_claim()?;
        let draft = self.0.join("steps.new");
        fs::write(&draft, serde_json::to_vec(steps)?)?;
        fs::rename(draft, self.0.join(STEPS))
    }

    /// For a job whose runner gave no report: fails the step that it had come to.
    pub fn break_off(&self, why: &str, now: Time) -> io::Result<()> {
        let mut steps = self.steps();
        if steps.is_empty() {
            steps.push(RecordedStep { number: 1, name: "Set up job".into(), ..RecordedStep::default() });
        }
        let last = steps.iter().position(|step| step.conclusion.is_none()).unwrap_or(steps.len() - 1);
        self.append(steps[last].number, &stamped(now, &format!("##[error]{why}")))?;
        for (index, step) in steps.iter_mut().enumerate().skip(last) {
            step.conclusion = Some(if index == last { Conclusion::Failure } else { Conclusion::Skipped });
            step.started_at.get_or_insert(now);
            step.completed_at = Some(now);
        }
        self.set_steps(&steps)
    }

    /// Stores the asset, and returns its hash.
    pub(super) fn seal(&self, world: &World) -> Result<String> {
        let (steps, logs): (Vec<_>, Vec<_>) = self.logs().into_iter().unzip();
        let head = Head { steps: steps.into_iter().zip(logs.iter().map(|log| log.len() as u64)).collect() };
        let mut content = serde_json::to_vec(&head).map_err(io::Error::from).at(&self.0)?;
        content.push(b'\n');
        content.extend(logs.iter().flat_map(|log| log.as_bytes()));
        Ok(assets::store_from(world, &self.0, &mut &content[..])?.0)
    }

    /// No file is made in a folder that someone is removing.
    fn check_claim(&self) -> io::Result<()> {
        self.0.join(CLAIM).metadata().map(drop)
    }

    fn log_path(&self, step: usize) -> PathBuf {
        self.0.join(format!("{step}.log"))
    }

    /// None before the job has started, and once its folder is gone.
    fn steps(&self) -> Vec<RecordedStep> {
        fs::read(self.0.join(STEPS)).ok().and_then(|text| serde_json::from_slice(&text).ok()).unwrap_or_default()
    }

    fn logs(&self) -> Vec<(RecordedStep, String)> {
        let with_log = |step: RecordedStep| {
            let log = fs::read(self.log_path(step.number)).unwrap_or_default();
            (step, String::from_utf8_lossy(&log).into_owned())
        };
        self.steps().into_iter().map(with_log).collect()
    }
}

/// `text` as lines of a log.
pub fn stamped(time: Time, text: &str) -> String {
    let stamp = time.timestamp().strftime("%FT%T.0000000Z").to_string();
    text.lines().map(|line| format!("{stamp} {line}\n")).collect()
}

impl JobRef<'_> {
    pub(super) fn recorded_steps(self, world: &World) -> Vec<RecordedStep> {
        match self.recording(world) {
            Some(recording) => recording.steps(),
            // The job is still listed if its file has been lost.
            None => self
                .transcript(world)
                .map_or(Vec::new(), |(head, _)| head.steps.into_iter().map(|(step, _)| step).collect()),
        }
    }

    pub(super) fn recorded_logs(self, world: &World) -> Result<Vec<(RecordedStep, String)>> {
        if let Some(recording) = self.recording(world) {
            return Ok(recording.logs());
        }
        if self.transcript_hash().is_none() {
            return Ok(Vec::new());
        }
        let (head, mut rest) = self.transcript(world)?;
        let mut logs = Vec::new();
        for (step, length) in head.steps {
            let mut log = String::new();
            rest.by_ref().take(length).read_to_string(&mut log).at(world.assets_dir())?;
            logs.push((step, log));
        }
        Ok(logs)
    }

    fn recording(self, world: &World) -> Option<Recording> {
        Ticket::of(self.job).filter(|ticket| ticket.is_claimed(world)).map(|ticket| Recording::of(world, &ticket))
    }

    fn transcript_hash(&self) -> Option<&str> {
        self.job.execution.as_ref()?.transcript.as_deref()
    }

    fn transcript(self, world: &World) -> Result<(Head, BufReader<File>)> {
        let mut file = BufReader::new(assets::open(world, self.transcript_hash().ok_or_else(Error::not_found)?)?);
        let mut line = String::new();
        let head = file.read_line(&mut line).and_then(|_| Ok(serde_json::from_str(&line)?));
        Ok((head.at(world.assets_dir())?, file))
    }
}
