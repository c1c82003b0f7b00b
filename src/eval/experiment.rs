//! Running many trials: which are due, in parallel, each in a fresh world.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{fs, panic, thread};

use serde_json::json;

use super::conversation::Conversation;
use super::nearest::Nearest;
use super::results::Trace;
use super::{Arm, Error, Model, Result, Stage, Task, Trial};
use crate::tool::{Toolbox, Tools};
use forge::world::AtPath;
use shell::Policy;

pub struct Experiment {
    pub stage: Stage,
    pub model: Model,
    /// The semantic arm needs one.
    pub embedder: Option<Model>,
    pub arms: BTreeSet<Arm>,
    pub repeats: NonZeroUsize,
    pub most_turns: NonZeroUsize,
    pub shard: Shard,
    pub folder: PathBuf,
}

/// `I/N`: every Nth trial, starting with the Ith.
#[derive(Clone, Copy)]
pub struct Shard {
    index: usize,
    count: usize,
}

/// A trial that is yet to run.
pub struct Planned<'a> {
    arm: Arm,
    task: &'a Task,
    repeat: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let shard = text
            .split_once('/')
            .and_then(|(index, count)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? }));
        shard.filter(|shard| (1..=shard.count).contains(&shard.index)).ok_or("expected I/N, with I from 1 to N")
    }
}

impl Experiment {
    /// This shard's trials that the folder does not hold a result for.
    pub fn due<'a>(&self, tasks: &[&'a Task]) -> Result<Vec<Planned<'a>>> {
        // The arms take turns, so that a slow hour at the endpoint falls on all alike.
        let rounds = (1..=self.repeats.get()).flat_map(|repeat| tasks.iter().map(move |&task| (task, repeat)));
        let all = rounds.flat_map(|(task, repeat)| self.arms.iter().map(move |&arm| Planned { arm, task, repeat }));
        let mut due = Vec::new();
        for planned in all.skip(self.shard.index - 1).step_by(self.shard.count) {
            if !self.is_done(&planned)? {
                due.push(planned);
            }
        }
        Ok(due)
    }

    fn is_done(&self, planned: &Planned) -> Result<bool> {
        let path = Trial::path(&self.folder, planned.arm, &planned.task.id, planned.repeat);
        let Some(trial) = path.exists().then(|| Trial::read(&path)).transpose()?.filter(|trial| trial.error.is_none())
        else {
            return Ok(false);
        };
        if trial.setup != self.setup(planned) {
            return Err(Error::Unusable(format!(
                "{} was run with another model, task or settings; give --out a new folder",
                path.display()
            )));
        }
        Ok(true)
    }

    fn setup(&self, planned: &Planned) -> String {
        let embedder = self.embedder.as_ref().filter(|_| planned.arm == Arm::Semantic).map(|model| &model.name);
        let setup = json!([
            self.model.name,
            self.model.parameters,
            embedder,
            self.most_turns,
            self.stage.fingerprint,
            planned.task
        ]);
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(setup.to_string().as_bytes()))
    }

    /// Saves each trial as it ends, and then calls `finished`. An error that every trial would
    /// meet, such as a wrong key, stops the run.
    pub fn run(&self, due: &[Planned], jobs: NonZeroUsize, finished: impl Fn(&Trial) + Sync) -> Result<()> {
        fs::create_dir_all(&self.folder).at(&self.folder)?;
        let embedder = self.embedder.as_ref().filter(|_| due.iter().any(|planned| planned.arm == Arm::Semantic));
        let nearest = embedder
            .map(|model| Nearest::new(model, &Tools::Typed.definitions(&Policy::default(), &self.stage.tool_args)))
            .transpose()?;
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(planned) = due.get(next.fetch_add(1, Ordering::Relaxed)) {
                let trial =
                    self.trial(planned, nearest.as_ref()).and_then(|trial| trial.write(&self.folder).map(|()| trial));
                finished(&trial.inspect_err(|_| next.store(due.len(), Ordering::Relaxed))?);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let spawn =
                |_| thread::Builder::new().stack_size(crate::server::listen::STACK_BYTES).spawn_scoped(scope, work);
            let workers: Vec<_> = (0..jobs.get().min(due.len())).map(spawn).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker?.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    }

    fn trial(&self, planned: &Planned, nearest: Option<&Nearest>) -> Result<Trial> {
        let &Planned { arm, task, repeat } = planned;
        let (scene, tool) = self.stage.set(task)?;
        let mut conversation = Conversation {
            model: &self.model,
            toolbox: &Toolbox::new(tool, arm.tools(), &self.stage.tool_args),
            caller: &scene.caller,
            nearest: nearest.filter(|_| arm == Arm::Semantic),
            requested: BTreeSet::new(),
            trace: Trace::default(),
        };
        let started = Instant::now();
        let ending = conversation.hold(&task.prompt, self.most_turns.get());
        let seconds = started.elapsed().as_secs_f64();
        let (faults, answer, error) = match ending {
            Ok(Some(answer)) => (task.faults(&scene.forge, &answer)?, Some(answer), None),
            Ok(None) => (vec![format!("no answer after {} model calls", self.most_turns)], None, None),
            Err(Error::Request(error)) => (Vec::new(), None, Some(error)),
            Err(error) => return Err(error),
        };
        Ok(Trial {
            model: self.model.name.clone(),
            parameters: self.model.parameters.clone(),
            arm,
            task: task.id.clone(),
            repeat,
            setup: self.setup(planned),
            passed: faults.is_empty() && error.is_none(),
            faults,
            error,
            answer,
            seconds,
            trace: conversation.trace,
        })
    }
}
